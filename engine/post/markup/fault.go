package markup

import (
	"strconv"

	"metro2019/engine/lang"
)

// Fault is something in the GM's BBCode that will not come out as he meant.
type Fault struct {
	// Line counts from 1, and tag is as he wrote it.
	Line int
	tag  string
	what *lang.Text
}

// In says where the fault is, what it is, and what comes of it.
func (f Fault) In(l lang.Lang) string {
	return textAtLine.Fill(l, "n", strconv.Itoa(f.Line), "what", f.what.Fill(l, "tag", f.tag))
}

func badOption(kind Kind) *lang.Text {
	switch kind {
	case Colour:
		return &textBadColour
	case Size:
		return &textBadSize
	case Font:
		return &textBadFont
	default:
		return &textBadAddress
	}
}
