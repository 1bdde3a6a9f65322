package prose

import "testing"

func TestMarksInANickCannotOpenASpan(t *testing.T) {
	nodes := Spans(Bold(User("a\x06\x03b")) + "c")
	if len(nodes) != 2 || len(nodes[0].Kids) != 1 || nodes[0].Kids[0].Text != "ab" || nodes[1].Text != "c" {
		t.Errorf("got %+v", nodes)
	}
}
