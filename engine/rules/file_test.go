package rules

import (
	"bytes"
	"testing"
)

func TestFileLoadsBackTheSame(t *testing.T) {
	file := Metro().File()
	again, err := Load(file)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(again.File(), file) {
		t.Error("the ruleset changed on its way through a file")
	}
}

func TestEditLeavesTheOriginalAlone(t *testing.T) {
	before := Metro().File()
	edited, err := Metro().Edit(func(r *Ruleset) {
		r.Role("medic").Abilities[0] = "protect"
		r.Order("order").Values[1].Only[0] = "arrest"
		r.Words["order/heal"]["ru"][0] = "штопать"
	})
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(Metro().File(), before) || edited.Role("medic").Abilities[0] != "protect" {
		t.Error("the edit reached the original, or missed the copy")
	}
}
