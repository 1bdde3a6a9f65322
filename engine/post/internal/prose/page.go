package prose

import (
	"strings"

	"metro2019/engine/post/markup"
)

// Page builds a message. What is empty is left out.
type Page markup.Doc

func (p *Page) Block(kind markup.Kind, text string) {
	if kind == markup.Line && strings.ContainsRune(text, markBBCode) {
		*p = append(*p, markup.Blocks(Spans(text))...)
	} else if Bare(text) != "" {
		*p = append(*p, markup.Node{Kind: kind, Kids: Spans(text)})
	}
}

// Line adds sentences as one line.
func (p *Page) Line(sentences ...string) { p.Block(markup.Line, Paragraph(sentences...)) }

func (p *Page) Lines(lines []string) {
	for _, line := range lines {
		p.Line(line)
	}
}

func (p *Page) Spoiler(title string, lines ...string) {
	var body Page
	body.Lines(lines)
	if len(body) > 0 {
		*p = append(*p, markup.Node{Kind: markup.Spoiler, Text: Bare(title), Kids: body})
	}
}

func (p *Page) Doc() markup.Doc { return markup.Doc(*p) }

// Document is a message of plain lines.
func Document(lines ...string) markup.Doc {
	var p Page
	p.Lines(lines)
	return p.Doc()
}

// LineOf is a message of one line.
func LineOf(spans ...markup.Node) markup.Doc { return markup.Doc{{Kind: markup.Line, Kids: spans}} }
