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
