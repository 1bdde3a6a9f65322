package forms

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// node is a JSON value with its keys in the order written.
type node struct {
	key, text string
	children  []node
	object    bool
	offset    int
}

// fromJSON reads a list of objects, however wrapped, or one object to a line.
// It returns nothing for a text that does not start as JSON does.
func fromJSON(text string, env Env) ([]Post, *Fault) {
	text = withoutComments(text)
	start := strings.TrimLeft(text, "[ \t\n")
	if !strings.HasPrefix(start, "{") || !strings.HasPrefix(strings.TrimLeft(start[1:], " \t\n"), `"`) {
		return nil, nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	w := walker{Env: env, text: text, posts: []Post{}, columns: map[string]cell{}}
	for decoder.More() {
		root, err := readNode(decoder, 0)
		if err != nil {
			return nil, &Fault{BadJSON, 1 + strings.Count(text[:min(len(text), int(decoder.InputOffset())+1)], "\n")}
		}
		w.walk(root, nil)
	}
	return w.posts, nil
}

// withoutComments empties the lines that chats and people put around JSON: fences and comments.
func withoutComments(text string) string {
	var out strings.Builder
	for l := range strings.Lines(text) {
		if start := strings.TrimSpace(l); strings.HasPrefix(start, "```") || strings.HasPrefix(start, "//") {
			l = "\n"
		}
		out.WriteString(l)
	}
	return out.String()
}

func readNode(decoder *json.Decoder, depth int) (node, error) {
	token, err := decoder.Token()
	if err != nil || depth > MaxDepth {
		return node{}, errors.Join(err, io.ErrUnexpectedEOF)
	}
	n := node{offset: int(decoder.InputOffset())}
	switch value := token.(type) {
	case string:
		n.text = norm.NFC.String(strings.ReplaceAll(value, "\r\n", "\n")) // the file may have had them as escapes
	case json.Number:
		n.text = value.String()
	case bool:
		n.text = strconv.FormatBool(value)
	case json.Delim:
		n.object = value == '{'
		for decoder.More() {
			var key json.Token
			if n.object {
				if key, err = decoder.Token(); err != nil {
					return n, err
				}
			}
			child, err := readNode(decoder, depth+1)
			if err != nil {
				return n, err
			}
			child.key, _ = key.(string)
			n.children = append(n.children, child)
		}
		_, err = decoder.Token()
	}
	return n, err
}

type walker struct {
	Env
	text     string
	posts    []Post
	columns  map[string]cell
	at, line int
}

// walk makes a post of each object that holds a move. One inside another takes its sender and time.
func (w *walker) walk(n node, outer []cell) {
	if e := exportOf(n); e != nil {
		w.add(e.post(n, w.Env), n.offset)
		return
	}
	if list := n.at("messages"); list != nil && slices.ContainsFunc(list.children, func(m node) bool { return exportOf(m) != nil }) {
		w.walk(*list, nil) // the rest is the chat's own name and kind
		return
	}
	var cells row
	var inner []node
	for _, child := range n.children {
		c := w.columnOf(child.key)
		switch {
		case c.column == textColumn && slices.ContainsFunc(child.children, isStyled):
			c.value = richText(child)
			cells = append(cells, c)
		case n.object && c.column == otherColumn && w.Known(child.key):
			child.key = "text"
			w.walk(node{object: true, offset: child.offset, children: []node{child}}, []cell{{column: senderColumn, value: c.heading}})
		case !n.object || child.object && c.column != senderColumn && c.column != targetColumn,
			slices.ContainsFunc(child.children, func(item node) bool { return item.object }):
			inner = append(inner, child)
		default:
			c.value = flatten(child, c.column)
			cells = append(cells, c)
		}
	}
	for _, c := range outer {
		if !slices.ContainsFunc(cells, func(own cell) bool { return own.column == c.column }) {
			cells = append(cells, c)
		}
	}
	if !cells.has(senderColumn, timeColumn, textColumn, orderColumn, namedColumn) {
		cells = nil // a file's own details, and no message
	}
	w.add(rowPost(cells, w.Env), n.offset)
	cells = slices.DeleteFunc(cells, func(c cell) bool { return c.column != senderColumn && c.column != timeColumn })
	for _, child := range inner {
		w.walk(child, cells[:min(len(cells), 4)])
	}
}

// columnOf remembers the keys, which every object repeats.
func (w *walker) columnOf(key string) cell {
	c, ok := w.columns[key]
	if !ok {
		c = columnOf(key, w.Env)
		w.columns[key] = c
	}
	return c
}

func (w *walker) add(p Post, offset int) {
	if p.Text != "" {
		w.line += strings.Count(w.text[w.at:max(w.at, offset)], "\n")
		w.at, p.Line = max(w.at, offset), w.line+1
		w.posts = append(w.posts, p)
	}
}

// isStyled reports whether an item of a list is a piece of one text, and not a message of its own.
func isStyled(item node) bool {
	return len(item.children) == 2 && item.at("type") != nil && item.at("text") != nil
}

// flatten writes a list as lines of text or as a row of targets, and an object as the nick in it.
func flatten(n node, c column) string {
	texts := []string{n.text}
	for _, child := range n.children {
		if !n.object || strings.Contains(headings[senderColumn], "|"+strings.ToLower(child.key)+"|") {
			texts = append(texts, child.text)
		}
	}
	if c == textColumn || c == orderColumn {
		return strings.Join(texts, "\n")
	}
	return strings.TrimPrefix(strings.Join(texts, ", "), ", ")
}
