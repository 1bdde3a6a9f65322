package site

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// renderLeaf renders one page. A link to a page or image that is not there fails the build.
func renderLeaf(docs fs.FS, file string, to addresses) (leaf, error) {
	source, err := fs.ReadFile(docs, file)
	if err != nil {
		return leaf{}, err
	}
	// The default alignment is a style attribute, which the policy forbids.
	tables := extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))
	markdown := goldmark.New(goldmark.WithExtensions(tables))
	tree := markdown.Parser().Parse(text.NewReader(source))
	r := relinker{leaf: leaf{name: strings.TrimSuffix(file, ".md")}, docs: docs, to: to, source: source, seen: map[string]int{}}
	if err := ast.Walk(tree, r.visit); err != nil {
		return leaf{}, err
	}
	if r.title == "" {
		return leaf{}, errors.New("the page has no heading")
	}
	var body strings.Builder
	err = markdown.Renderer().Render(&body, source, tree)
	// A block that scrolls sideways must be reachable by keyboard.
	r.body = strings.ReplaceAll(body.String(), "<table>", `<table tabindex="0">`)
	return r.leaf, err
}

// relinker points a page's headings, links and images at their built addresses.
type relinker struct {
	leaf

	docs   fs.FS
	to     addresses
	source []byte
	seen   map[string]int // headings so far, by slug
}

func (r *relinker) visit(node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	var err error
	switch n := node.(type) {
	case *ast.Heading:
		r.heading(n)
	case *ast.Link:
		n.Destination, err = r.link(string(n.Destination))
	case *ast.Image:
		var data []byte
		data, err = fs.ReadFile(r.docs, string(n.Destination))
		n.Destination = []byte(r.to.image(string(n.Destination), data))
	}
	return ast.WalkContinue, err
}

func (r *relinker) heading(n *ast.Heading) {
	words := string(n.Lines().Value(r.source))
	if r.title == "" {
		r.title = strings.ReplaceAll(words, "`", "")
	}
	id := slug(words)
	if r.seen[id]++; r.seen[id] > 1 {
		id = fmt.Sprintf("%s-%d", id, r.seen[id]-1)
	}
	n.SetAttributeString("id", []byte(r.to.anchor(r.name, id)))
}

func (r *relinker) link(address string) ([]byte, error) {
	if strings.Contains(address, "://") {
		return []byte(address), nil
	}
	file, heading, _ := strings.Cut(address, "#")
	if file == "" {
		file = r.name + ".md"
	}
	name, isPage := strings.CutSuffix(file, ".md")
	if _, err := fs.Stat(r.docs, file); err != nil || !isPage {
		return nil, fmt.Errorf("the link %q leads to no page of the manual", address)
	}
	return []byte(r.to.page(name, heading)), nil
}

// slug makes a heading's anchor as GitHub does, so that one link works in both places.
func slug(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case unicode.IsLetter(r), unicode.IsDigit(r), r == '-', r == '_':
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}
