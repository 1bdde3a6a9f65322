package intake

import (
	"strings"

	"metro2019/engine/rules"
	"metro2019/engine/script"
)

// readScript takes a message that is wholly in a script's exact form.
func (r *reader) readScript(m *Message) bool {
	if m.Text == "" || m.Text[0] < 'a' || m.Text[0] > 'z' {
		return false
	}
	var orders []Order
	seen := map[string]bool{}
	for _, span := range scriptSpans(m.Text) {
		parsed, err := script.ParseOrders(r.Rules, r.State, span.In(m.Text))
		if err != nil {
			return false
		}
		for _, o := range parsed {
			text, kind := script.FormatOrder(r.State, o), r.Rules.ByWord(o.Word, "").Kind
			if seen[text] {
				continue
			}
			if seen[o.Word] && (kind == rules.KindVote || kind == rules.KindAbility || kind == rules.KindTeam) {
				return false // rivals are asked about
			}
			seen[text], seen[o.Word], orders = true, true, append(orders, Order{m.Sender, o, span})
		}
	}
	m.Orders = orders
	return true
}

// scriptSpans cuts a text at the semicolons and line ends that stand outside quotes and comments.
func scriptSpans(text string) []Span {
	var spans []Span
	start, quoted, comment := 0, false, false
	for i := 0; i <= len(text); i++ {
		switch {
		case i == len(text) || text[i] == '\n' || text[i] == ';' && !quoted && !comment:
			start = i - len(strings.TrimLeft(text[start:i], " \t"))
			spans, start, quoted, comment = append(spans, Span{start, i}), i+1, false, false
		case text[i] == '\\' && quoted && i+1 < len(text):
			i++
		case text[i] == '"':
			quoted = !quoted
		case text[i] == '#' && !quoted:
			comment = true
		}
	}
	return spans
}
