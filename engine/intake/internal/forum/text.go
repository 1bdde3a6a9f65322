package forum

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// What stands in a post's text for the things that plain words cannot show.
const (
	// QuoteMark starts each line of a quote that names its author, and UnnamedMark of one that does not.
	QuoteMark   = "┃ "
	UnnamedMark = "│ "
	// ClosedSpoiler is a line in place of a spoiler whose content was not copied.
	ClosedSpoiler = "[SPOILER][/SPOILER]"
	picture       = "[IMG]"
)

// writer turns elements into the lines that a reader of the page sees.
type writer struct {
	// engine is set for a post's body. Elsewhere quotes are text like any other.
	engine *engine
	// bare leaves out the marks for struck text and pictures.
	bare bool

	out []byte
	// space is one that is due before the next word, and mark what starts each line.
	space bool
	mark  string
	// struck and preformatted say what the element being written stands in.
	struck, preformatted bool
	// anyStruck says that some of the text is struck out.
	anyStruck bool
	// marks are kept within a body, and emphasis is that of the element being written.
	body     *html.Node
	marks    Marks
	emphasis emphasis
}

func (w *writer) text(n *html.Node) string {
	w.node(n)
	text := strings.TrimLeftFunc(string(w.out), unicode.IsSpace)
	w.marks.shift(len(w.out) - len(text))
	return strings.TrimSpace(text)
}

// label returns an element's words alone, such as a nick or a date.
func label(n *html.Node) string { return (&writer{bare: true}).text(n) }

func (w *writer) atLineStart() bool { return len(w.out) == 0 || w.out[len(w.out)-1] == '\n' }

// endLine starts a new line, unless one has just been started.
func (w *writer) endLine() {
	if !w.atLineStart() {
		w.breakLine()
	}
}

func (w *writer) breakLine() { w.out, w.space = append(bytes.TrimRight(w.out, " "), '\n'), false }

func (w *writer) write(words string) {
	switch {
	case words == "":
		return
	case w.atLineStart():
		w.out = append(w.out, w.mark...)
	case w.space:
		w.out = append(w.out, ' ')
	}
	if w.struck && !w.bare {
		words, w.anyStruck = "[S]"+words+"[/S]", true
	}
	from := len(w.out)
	w.out, w.space = append(w.out, strings.ReplaceAll(words, "\u00a0", " ")...), false
	w.marks.note(w.emphasis, w.out, from)
}

func isWhite(r rune) bool { return r == ' ' || r == '\n' || r == '\t' || r == '\r' || r == '\f' }

func (w *writer) words(text string) {
	if w.preformatted {
		for i, line := range strings.Split(text, "\n") {
			if i > 0 {
				w.breakLine()
			}
			w.write(line)
		}
		return
	}
	w.space = w.space || strings.TrimLeftFunc(text, isWhite) != text
	w.write(strings.Join(strings.FieldsFunc(text, isWhite), " "))
	w.space = w.space || strings.TrimRightFunc(text, isWhite) != text
}

func (w *writer) children(n *html.Node) {
	for child := range n.ChildNodes() {
		w.node(child)
	}
}

const blocks = " address article aside blockquote caption center cite dd details div dl dt fieldset figcaption figure footer form" +
	" h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table tr ul "

func isBlock(tag string) bool { return strings.Contains(blocks, " "+tag+" ") }

func (w *writer) node(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		w.words(n.Data)
	case n.Type != html.ElementNode:
		w.children(n)
	case unseen.matches(n), w.engine == nil && isHidden(n):
	case isBlock(n.Data):
		w.endLine()
		w.styled(n)
		w.endLine()
	default:
		w.styled(n)
	}
}

// style returns the value of a property in an element's own style, or "".
func style(n *html.Node, property string) string {
	written, _ := attribute(n, "style")
	if !strings.Contains(written, property) {
		return ""
	}
	value := ""
	for declaration := range strings.SplitSeq(written, ";") {
		if name, given, _ := strings.Cut(declaration, ":"); strings.HasPrefix(strings.TrimSpace(name), property) {
			value += given
		}
	}
	return value
}

// isHidden is not asked in a post's body, where a saved page hides a spoiler's text so.
func isHidden(n *html.Node) bool {
	_, hidden := attribute(n, "hidden")
	return hidden || strings.Contains(style(n, "display"), "none")
}

func (w *writer) styled(n *html.Node) {
	wasStruck, wasPreformatted, wasEmphasis := w.struck, w.preformatted, w.emphasis
	if w.body != nil && n != w.body {
		w.emphasis = w.emphasis.within(n)
	}
	w.struck = w.struck || struck.matches(n) || strings.Contains(style(n, "text-decoration"), "line-through")
	w.preformatted = w.preformatted || n.Data == "pre" || strings.Contains(style(n, "white-space"), "pre")
	w.element(n)
	w.struck, w.preformatted, w.emphasis = wasStruck, wasPreformatted, wasEmphasis
}

func (w *writer) element(n *html.Node) {
	switch {
	case w.engine != nil && w.engine.spoiler.matches(n):
		w.spoiler(n)
	case w.engine != nil && w.mark == "" && w.engine.quote.matches(n):
		w.quote(n)
	case n.Data == "br":
		w.breakLine()
	case n.Data == "img":
		w.image(n)
	case n.Data == "ol":
		w.numbered(n)
	case n.Data == "tr" && isDataRow(n):
		w.row(n)
	case n.Data == "td", n.Data == "th":
		w.endLine()
		w.children(n)
	default:
		w.children(n)
	}
}

func (w *writer) quote(n *html.Node) {
	w.endLine()
	if w.mark = UnnamedMark; w.engine.quoteTitle.value(n) != "" {
		w.mark = QuoteMark
	}
	w.children(n)
	w.endLine()
	w.mark = ""
}

func (w *writer) spoiler(n *html.Node) {
	w.endLine()
	if content := w.engine.spoilerText.first(n); content != nil && content.FirstChild != nil {
		take(content)
		w.title(n)
		w.children(content)
	} else {
		w.children(n) // its title, or all of a spoiler of another make
		w.endLine()
		w.write(ClosedSpoiler)
	}
	w.endLine()
}

// title writes an open spoiler's as an unnamed quote, which is asked about only if it holds an order.
func (w *writer) title(spoiler *html.Node) {
	if _, title, ok := strings.Cut(label(spoiler), ":"); ok && w.mark == "" {
		w.mark = UnnamedMark
		w.words(title)
		w.endLine()
		w.mark = ""
	}
}

func (w *writer) image(n *html.Node) {
	switch alt, _ := attribute(n, "alt"); {
	case smilie.matches(n):
		w.words(alt)
	case w.engine != nil:
		w.write(picture)
	}
}

// numbered writes the numbers that a browser puts before a list's items.
func (w *writer) numbered(list *html.Node) {
	start, _ := attribute(list, "start")
	number, err := strconv.Atoi(start)
	if err != nil {
		number = 1
	}
	unnumbered := w.bare || isLayout(list)
	for item := range list.ChildNodes() {
		if item.Data != "li" || unnumbered {
			w.node(item)
			continue
		}
		w.endLine()
		w.write(strconv.Itoa(number) + ".")
		w.space, number = true, number+1
		w.styled(item)
	}
}

// isLayout reports whether an element holds blocks, as lists and tables that only arrange a page do.
func isLayout(n *html.Node) bool { return selector("div, table").first(n) != nil }

func isDataRow(tr *html.Node) bool {
	return !slices.ContainsFunc(slices.Collect(tr.ChildNodes()), isLayout)
}

// row writes a table's row as a spreadsheet puts it on the clipboard.
func (w *writer) row(tr *html.Node) {
	var cells []string
	for cell := range tr.ChildNodes() {
		if cell.Type != html.ElementNode {
			continue
		}
		inner := writer{engine: w.engine, bare: w.bare, struck: w.struck}
		text := inner.text(cell)
		cells, w.anyStruck = append(cells, text), w.anyStruck || inner.anyStruck
	}
	for i, text := range cells {
		if w.engine == nil && len(cells) > 1 && strings.Contains(text, "\n") {
			cells[i] = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		}
	}
	w.struck, w.preformatted = false, true
	w.words(strings.Join(cells, "\t"))
}
