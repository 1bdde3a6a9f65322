package intake

import (
	"errors"
	"slices"
	"time"

	"metro2019/engine/intake/internal/forum"
	"metro2019/engine/textfile"
)

// Paste is a file or the clipboard, opened and not yet read for any game.
type Paste struct {
	// Saved is when a page was saved, if that is known. Its "today" is that day.
	Saved time.Time

	text string
	// page is set if the markup of a known forum gave the posts.
	page *forum.Page
	// bundle is set instead of both if the courier script made it.
	bundle *bundle
}

// Open opens a file: text, a table, the courier's bundle, or a page's HTML, saved by itself or as .mht. Its error is an *Error.
func Open(data []byte) (*Paste, error) {
	p := &Paste{}
	if archive, err := forum.Unpack(data); err != nil {
		return nil, &Error{Code: ErrArchive}
	} else if archive != nil {
		data, p.Saved = archive.HTML, archive.Saved
	}
	var err error
	if p.text, err = textOf(data); err != nil {
		return nil, err
	}
	if isBundle(p.text) {
		return openBundle(p.text)
	}
	if forum.IsHTML(p.text) {
		return p, p.takeMarkup(p.text, "")
	}
	return p, nil
}

// OpenClipboard is Open for the two forms that a clipboard holds. Either may be empty.
func OpenClipboard(plain, html string) (*Paste, error) {
	if html == "" || isBundle(plain) {
		return Open([]byte(plain))
	}
	html, err := textOf([]byte(html))
	if err != nil {
		return nil, err
	}
	if plain, err = textOf([]byte(plain)); err != nil {
		return nil, err
	}
	if forum.IsHTML(plain) { // a page's source, copied from an editor that colours it
		html, plain = plain, ""
	}
	p := &Paste{}
	return p, p.takeMarkup(html, plain)
}

func textOf(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", &Error{Code: ErrTooLarge}
	}
	file, err := textfile.Read(data, textfile.Moves)
	if wrong, ok := errors.AsType[*textfile.Error](err); ok && !wrong.Binary() {
		return "", &Error{Code: ErrWrongFile, file: wrong}
	} else if err != nil {
		return "", &Error{Code: ErrBinary}
	}
	return file.Text, nil
}

// takeMarkup reads a page. For an unknown engine the browser's own text is the better
// one, as it knew the style sheets, unless it has lost a line through some words.
func (p *Paste) takeMarkup(html, plain string) error {
	page, err := forum.Read(html)
	if err != nil {
		return &Error{Code: ErrTooDeep}
	}
	if p.text = plain; plain == "" || page.Struck {
		p.text = page.Text
	}
	if page.Engine != "" {
		p.page = page
	}
	return nil
}

// Text returns the visible text, with any struck words in [S] tags.
func (p *Paste) Text() string { return p.text }

// IsPage reports whether it is the markup of a forum that the reader knows, or a bundle of it.
func (p *Paste) IsPage() bool { return p.page != nil || p.bundle != nil }

// Post is one post's own words.
type Post struct{ Author, Text string }

// Posts returns the posts of a forum's page, without quotes and signatures. Any other
// text is one post with no author. Its error is an *Error.
func Posts(data []byte) ([]Post, error) {
	p, err := Open(data)
	if err != nil {
		return nil, err
	}
	return p.Posts(), nil
}

// Posts is the function of that name, for a paste that is already open.
func (p *Paste) Posts() []Post {
	if p.page == nil {
		return []Post{{Text: p.text}}
	}
	var posts []Post
	for found := range slices.Values(p.page.Posts) {
		posts = append(posts, Post{found.Author, found.OwnWords()})
	}
	return posts
}
