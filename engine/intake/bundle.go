package intake

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"metro2019/engine/game"
	"metro2019/engine/intake/internal/forms"
	"metro2019/engine/intake/internal/forum"
	"metro2019/engine/intake/internal/stamp"
)

// bundle is what the courier script hands over. web/docs/bundles.md describes it.
type bundle struct {
	Version       int    `json:"metro-courier"`
	Kind          string `json:"kind"`
	Game          string `json:"game"`
	Engine        string `json:"engine"`
	User          string `json:"user"`
	Conversations []collected
	Receipts      []Receipt
}

// collected is one conversation of a bundle. Its times are Unix seconds.
type collected struct {
	Title, Link, Zone, Failed string
	Members, Pages            []string
	Thread                    bool
	At, From                  int64
}

// Receipt says that the courier has sent a text and read it back.
type Receipt struct {
	// ID is the text's in the delivery of this Turn, and Link is where it went.
	ID, Link string
	Turn     int
}

const (
	bundleVersion = 1
	kindCollected = "collected"
	kindReceipts  = "receipts"
)

func isBundle(text string) bool {
	keys, isObject := strings.CutPrefix(strings.TrimSpace(text), "{")
	return isObject && strings.HasPrefix(strings.TrimSpace(keys), `"metro-courier"`)
}

func openBundle(text string) (*Paste, error) {
	b := &bundle{}
	err := json.Unmarshal([]byte(text), b)
	switch {
	case b.Version > bundleVersion:
		return nil, bundleError(textBundleNewer)
	case b.Kind == "delivery":
		return nil, bundleError(textBundleDelivery)
	case err != nil, b.Version != bundleVersion, b.Kind != kindReceipts && len(b.Conversations) == 0:
		return nil, bundleError(textBundleBroken)
	}
	return &Paste{bundle: b}, nil
}

// IsReceipts reports whether it is the courier's bundle of receipts, which holds no moves.
func (p *Paste) IsReceipts() bool { return p.bundle != nil && p.bundle.Kind == kindReceipts }

// Receipts returns them, the oldest first. Its error is an *Error.
func (p *Paste) Receipts(g *game.Game) ([]Receipt, error) {
	if !p.IsReceipts() {
		return nil, bundleError(textBundleNoReceipts)
	}
	return p.bundle.Receipts, p.bundle.checkGame(g)
}

// checkGame passes a bundle from a script that has been given no delivery yet, and so knows no game.
func (b *bundle) checkGame(g *game.Game) error {
	if g != nil && b.Game != "" && b.Game != g.Commitment() {
		return bundleError(textBundleOtherGame)
	}
	return nil
}

func (b *bundle) read(c Context) (*Result, error) {
	if b.Kind != kindCollected {
		return nil, bundleError(textBundleReceipts)
	}
	if err := b.checkGame(c.whole); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(b.Conversations, func(one collected) bool { return time.Unix(one.At, 0).After(c.Previous) }) {
		return nil, bundleError(textBundleOld)
	}
	c.GMs, c.Private = append(slices.Clone(c.GMs), b.User), false
	r := newReader(c)
	var posts []forms.Post
	for i := range b.Conversations {
		if posts = append(posts, r.collectedPosts(&b.Conversations[i], b.Engine == "phpbb")...); len(posts) > 2*MaxMessages {
			return nil, &Error{Code: ErrTooMany} // each message comes with its signature
		}
	}
	result := r.readPosts(posts)
	if !slices.ContainsFunc(result.Conversations, func(c Conversation) bool { return c.Members != 0 || c.Failed }) && len(result.Stretches) == 0 {
		return result, bundleError(textBundleNoPlayers)
	}
	return result, nil
}

// collectedPosts reads one conversation. If any page of it cannot be read, it has failed, and the others go on.
func (r *reader) collectedPosts(c *collected, mail bool) []forms.Post {
	heading := &forms.Heading{
		Title: c.Title, Members: c.Members, Link: webAddress(c.Link), Zone: stamp.Zone(c.Zone),
		Thread: c.Thread, Mail: mail && !c.Thread, Failed: c.Failed != "", Collected: time.Unix(c.At, 0),
		Address: c.Link, Since: time.Unix(c.From, 0), Private: !c.Thread,
		Previous: c.From != 0 && time.Unix(c.From, 0).After(cmp.Or(r.Previous, r.Deadline.Add(-24*time.Hour))),
	}
	posts := []forms.Post{{Kind: forms.Furniture, Heading: heading}}
	clock := stamp.Clock{Now: heading.Collected, Deadline: r.Deadline.In(r.Zone), Zone: r.Zone}
	for _, markup := range c.Pages {
		found := pagePosts(markup, clock)
		heading.Failed = heading.Failed || len(found) == 0
		for _, p := range found {
			if p.Heading != nil {
				p.Heading = heading
			}
			posts = append(posts, p)
		}
	}
	return posts
}

// pagePosts returns none for a page that cannot be read.
func pagePosts(markup string, clock stamp.Clock) []forms.Post {
	text, err := textOf([]byte(markup))
	if err != nil {
		return nil
	}
	page, err := forum.Read(text)
	if err != nil || page.Engine == "" {
		return nil
	}
	posts, _ := forms.FromMarkup(page, clock) // a fault comes with no posts
	return posts
}

func webAddress(link string) string {
	if strings.HasPrefix(link, "https://") || strings.HasPrefix(link, "http://") {
		return link
	}
	return ""
}
