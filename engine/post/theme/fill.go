package theme

import (
	"cmp"
	"slices"
	"strings"

	"metro2019/engine/lang"
	"metro2019/engine/post/markup"
)

// slotLeaf is a kind of node that lives only in a parsed template. Its Text is the Slot.
const slotLeaf markup.Kind = "slot"

// Fill writes a text from its template, asking value only for that text's own slots.
// A line, or a block such as a spoiler, is left out if it has slots and all are empty.
func (t *Theme) Fill(text Text, l lang.Lang, value func(Slot) markup.Doc) markup.Doc {
	doc, _ := filler{TemplateOf(text).Slots, value}.blocks(cmp.Or(t, Plain()).template(text, l))
	return doc
}

// template falls back to the base's, since no text may come out empty.
func (t *Theme) template(text Text, l lang.Lang) markup.Doc {
	if l != lang.EN {
		l = lang.RU
	}
	key := TemplateKey(text, l)
	if t.parts[key] == "" && t.base != nil {
		return t.base.template(text, l)
	}
	t.lock.Lock()
	defer t.lock.Unlock()
	doc, known := t.parsed[key]
	if !known {
		doc, _ = markup.Parse(t.parts[key]) // Check tells of its faults
		doc = (&slotFinder{allowed: TemplateOf(text).Slots}).nodes(doc)
		if t.parsed == nil {
			t.parsed = map[Key]markup.Doc{}
		}
		t.parsed[key] = doc
	}
	return doc
}

// slotFinder turns names in braces into slots. One that is not allowed stays text.
type slotFinder struct {
	allowed, found []Slot
	unknown        []string
}

func (f *slotFinder) nodes(nodes []markup.Node) []markup.Node {
	var all []markup.Node
	for _, n := range nodes {
		if n.Kind == markup.Words {
			all = append(all, f.words(n.Text)...)
			continue
		}
		n.Kids = f.nodes(n.Kids)
		if label := labelOf(&n); label != nil {
			f.words(*label)
		}
		all = append(all, n)
	}
	return all
}

// labelOf points to what a tag says in its own brackets, if that may hold slots.
func labelOf(n *markup.Node) *string {
	switch n.Kind {
	case markup.Spoiler, markup.Quote:
		return &n.Text
	case markup.Colour:
		return &n.Option
	default:
		return nil
	}
}

func (f *slotFinder) words(text string) []markup.Node {
	var nodes []markup.Node
	for text != "" {
		before, name, after, found := cutSlot(text)
		if text = after; before != "" {
			nodes = append(nodes, markup.Node{Text: before})
		}
		if !found {
			break
		}
		if slot, _ := slotNamed(name); slices.Contains(f.allowed, slot) {
			nodes, f.found = append(nodes, markup.Node{Kind: slotLeaf, Text: string(slot)}), append(f.found, slot)
		} else {
			nodes, f.unknown = append(nodes, markup.Node{Text: "{" + name + "}"}), append(f.unknown, name)
		}
	}
	return nodes
}

// use says what came of the slots in a piece of a template.
type use uint8

const (
	noSlots use = iota
	allEmpty
	filled
)

type filler struct {
	allowed []Slot
	value   func(Slot) markup.Doc
}

// labelled fills the slots of a title or a colour, with bare words.
func (f filler) labelled(n markup.Node) markup.Node {
	if label := labelOf(&n); label != nil && strings.Contains(*label, "{") {
		var words strings.Builder
		for _, leaf := range (&slotFinder{allowed: f.allowed}).words(*label) {
			if leaf.Kind == slotLeaf {
				leaf.Text = strings.Join(f.value(Slot(leaf.Text)).Lines(), " ")
			}
			words.WriteString(leaf.Text)
		}
		*label = words.String()
	}
	return n
}

// blocks leaves one empty line where a whole paragraph has gone.
func (f filler) blocks(blocks []markup.Node) (doc markup.Doc, whole use) {
	gapMade := false
	for _, block := range blocks {
		if gapMade && block.IsEmptyLine() {
			continue
		}
		written, used := f.block(block)
		doc, whole = append(doc, written...), max(whole, used)
		gapMade = used == allEmpty && len(doc) > 0 && doc[len(doc)-1].IsEmptyLine()
	}
	return markup.Blocks(doc), whole
}

func (f filler) block(n markup.Node) (markup.Doc, use) {
	var used use
	if n.HoldsBlocks() {
		n.Kids, used = f.blocks(n.Kids)
	} else {
		n.Kids, used = f.inline(n.Kids)
	}
	switch {
	case used == allEmpty && (n.Kind == markup.Cell || n.Kind == markup.HeadCell):
		return markup.Doc{{Kind: n.Kind}}, used // the columns stay in place
	case used == allEmpty:
		return nil, used
	case used == filled && n.Kind == markup.Line:
		return markup.Blocks(n.Kids), used
	}
	return markup.Doc{f.labelled(n)}, used
}

func (f filler) inline(nodes []markup.Node) (written []markup.Node, whole use) {
	for _, n := range nodes {
		if len(written) == 0 && whole == allEmpty && n.Kind == markup.Words {
			n.Text = strings.TrimLeft(n.Text, " ")
		}
		got, used := f.span(n)
		// An empty slot takes away the space before it or, if it comes first, the one after it.
		if last := len(written) - 1; len(got) == 0 && last >= 0 && written[last].Kind == markup.Words {
			written[last].Text = strings.TrimSuffix(written[last].Text, " ")
		}
		whole, written = max(whole, used), append(written, got...)
	}
	return written, whole
}

func (f filler) span(n markup.Node) ([]markup.Node, use) {
	if n.Kind != slotLeaf {
		kids, used := f.inline(n.Kids)
		if len(kids) == 0 && len(n.Kids) > 0 {
			return nil, used
		}
		n.Kids = kids
		return []markup.Node{f.labelled(n)}, used
	}
	switch value := f.value(Slot(n.Text)); {
	case len(value) == 0:
		return nil, allEmpty
	case len(value) == 1 && value[0].Kind == markup.Line:
		return value[0].Kids, filled
	default:
		return value, filled
	}
}
