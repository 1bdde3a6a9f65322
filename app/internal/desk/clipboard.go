package desk

import (
	"hash/fnv"
	"strconv"
	"strings"

	"metro2019/app/internal/host"
)

// Copy is a text for the GM to paste into the forum.
type Copy struct {
	// ID is unique on its screen.
	ID   string
	Text string
	// Reader is a nick or a clan's name. It is empty for the thread.
	Reader string
	// Link, if set, is opened once the text is on the clipboard.
	Link string
	// Public says that anyone may read the text. Any other is taken for a secret.
	Public bool
	// Tick, if set, is the key of a "sent" tick that copying sets.
	Tick string

	// version tells the wordings of a text apart, whatever the forum's markup.
	version string
}

// Version is what a tick remembers of the text that was sent.
func (c Copy) Version() string {
	if c.version != "" || c.Tick == "" {
		return c.version
	}
	return fingerprint(c.Text)
}

// Args returns the arguments of the action "copy", whose value is the Text. So
// what reaches the clipboard is always what the page was showing.
func (c Copy) Args() []string {
	return []string{c.ID, c.Reader, c.Link, strconv.FormatBool(c.Public), c.Tick, c.Version()}
}

func boundCopy(a host.Action) Copy {
	return Copy{ID: a.Arg(0), Text: a.Value, Reader: a.Arg(1), Link: a.Arg(2), Public: a.Arg(3) == "true", Tick: a.Arg(4), version: a.Arg(5)}
}

// Clip is what the desk knows of the clipboard.
type Clip struct {
	// Held is the last text that reached it.
	Held Copy
	// Refused is the text that the browser would not copy, shown to copy by hand.
	Refused Copy
}

// ByHand is the id of the field that holds Clip.Refused.
const ByHand = "by-hand"

// Secret reports whether a secret may still be on the clipboard.
func (c *Clip) Secret() bool { return c.Held.Text != "" && !c.Held.Public }

// pasted forgets the held text once a paste shows that another has replaced it.
func (c *Clip) pasted(text string) {
	head, _, _ := strings.Cut(c.Held.Text, "\n") // a system may change the line ends
	if !strings.Contains(text, head) {
		c.Held = Copy{}
	}
}

// copy opens the conversation only after the copy has worked. Otherwise the GM
// would paste the previous reader's secret into it.
func (d *Desk) copy(c Copy) {
	from := d.Game
	d.Host.Copy(c.Text, func(err error) {
		if d.noteCopied(from, c.Text); err != nil {
			d.Clip.Refused = c
			d.Host.Select(ByHand)
			return
		}
		d.Clip = Clip{Held: c}
		if c.Tick != "" && sameGame(from, d.Game) {
			d.tick(c.Tick, c.Version(), true)
		}
		if c.Link != "" {
			d.Host.Open(c.Link)
		}
	})
}

// wipe writes a space, because some browsers ignore an empty text.
func (d *Desk) wipe() {
	d.Host.Copy(" ", func(err error) {
		if err != nil {
			d.fail(d.problem(textNotWiped))
			return
		}
		d.Clip = Clip{}
	})
}

func fingerprint(text string) string {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(text)) // never fails
	return strconv.FormatUint(sum.Sum64(), 36)
}
