package forms

import (
	"slices"
	"strings"
)

// export is the JSON in which a messenger's chat is saved. Its other keys repeat the
// text or name other people, so only these are read.
type export struct {
	// signs are keys that tell its messages from any other object, if one has them all.
	signs []string
	// Each list is tried in order. A dot leads into an object.
	text, sent, edited, senders []string
	// forwarded holds the author of a message that was only passed on.
	forwarded string
}

var exports = []export{
	telegram("text_entities"), telegram("from_id"), telegram("date_unixtime"),
	{
		signs: []string{"timestamp", "content", "author.name"},
		text:  []string{"content"}, sent: []string{"timestamp"}, edited: []string{"timestampEdited"},
		senders: []string{"author.nickname", "author.name"},
	},
}

// telegram's "date" is in the zone of whoever saved it, so the Unix time is preferred.
func telegram(sign string) export {
	return export{
		signs: []string{sign, "text"},
		text:  []string{"text"}, sent: []string{"date_unixtime", "date"}, edited: []string{"edited_unixtime", "edited"},
		senders: []string{"from"}, forwarded: "forwarded_from",
	}
}

// exportOf returns the export whose message the object is, or nil.
func exportOf(n node) *export {
	for i := range exports {
		if !slices.ContainsFunc(exports[i].signs, func(key string) bool { return n.at(key) == nil }) {
			return &exports[i]
		}
	}
	return nil
}

func (e *export) post(n node, env Env) Post {
	first := func(kind column, keys ...string) cell {
		for _, key := range keys {
			if found := n.at(key); found != nil {
				return cell{column: kind, value: richText(*found)}
			}
		}
		return cell{column: kind}
	}
	cells := []cell{first(idColumn, "id"), first(textColumn, e.text...), first(timeColumn, e.sent...), first(editColumn, e.edited...)}
	for _, key := range e.senders {
		cells = append(cells, first(senderColumn, key))
	}
	p := rowPost(cells, env)
	if author := first(senderColumn, e.forwarded).value; author != "" && author != p.Name {
		p.Name = author + " / " + p.Name // it is for the GM to say whose move it is
	}
	return p
}

// at returns the value at a path of keys, or nil.
func (n *node) at(path string) *node {
	for key := range strings.SplitSeq(path, ".") {
		i := slices.IndexFunc(n.children, func(child node) bool { return child.key == key })
		if i < 0 || !n.object {
			return nil
		}
		n = &n.children[i]
	}
	return n
}

// richText joins a text that is a list of strings and of styled pieces, each with its type and text.
func richText(n node) string {
	var out strings.Builder
	out.WriteString(n.text)
	for _, piece := range n.children {
		text, style := piece.at("text"), piece.at("type")
		switch {
		case text == nil || style == nil:
			out.WriteString(piece.text)
		case style.text == "strikethrough":
			out.WriteString("[S]" + text.text + "[/S]")
		case style.text == "blockquote":
			out.WriteString("[QUOTE]" + text.text + "[/QUOTE]")
		default:
			out.WriteString(text.text)
		}
	}
	return out.String()
}
