package markup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// SafeOption returns the node's Option in a form that is harmless in a tag and in
// HTML, and reports whether it has one that its kind can take.
func (n Node) SafeOption() (option string, good bool) {
	switch n.Kind {
	case Colour:
		option = colourOf(strings.ToLower(n.Option))
	case Size:
		option = sizeOf(strings.ToLower(n.Option))
	case Font:
		option = madeOf(n.Option, latin+strings.ToUpper(latin)+" -")
	case Link, Picture:
		option = addressOf(n.Option)
	case List:
		return strings.Repeat("1", min(len(n.Option), 1)), true
	default:
		return "", true
	}
	return option, option != ""
}

const latin = "abcdefghijklmnopqrstuvwxyz"

// madeOf returns a short text that has no other characters, or else nothing.
func madeOf(text, characters string) string {
	if len(text) > 30 || strings.Trim(text, characters) != "" {
		return ""
	}
	return text
}

// colourOf also takes "rgb(1, 2, 3)", which is how XenForo's editor writes a colour.
func colourOf(text string) string {
	if numbers, isRGB := strings.CutPrefix(text, "rgb("); isRGB {
		text = "#"
		for number := range strings.SplitSeq(strings.TrimSuffix(numbers, ")"), ",") {
			n, err := strconv.ParseUint(strings.TrimSpace(number), 10, 8)
			if err != nil {
				return ""
			}
			text += fmt.Sprintf("%02x", n)
		}
	}
	digits, isNumber := strings.CutPrefix(text, "#")
	if !isNumber {
		return madeOf(text, latin)
	}
	switch digits = madeOf(digits, "0123456789abcdef"); len(digits) {
	case 3:
		return string([]byte{'#', digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	case 6:
		return text
	}
	return ""
}

// sizeOf takes XenForo's steps or pixels, or phpBB's percents, and returns a step.
func sizeOf(text string) string {
	number, inPixels := strings.CutSuffix(text, "px")
	n, err := strconv.Atoi(number)
	scale := percents
	switch {
	case err != nil || n < 1:
		return ""
	case inPixels:
		scale = pixels
	case n <= len(scale):
		return strconv.Itoa(n)
	}
	step, _ := slices.BinarySearch(scale[:], n)
	return strconv.Itoa(min(step+1, len(scale)))
}

// longestAddress leaves room for its tags in the shortest message that the desk cuts.
const longestAddress = 400

func addressOf(text string) string {
	unsafe := func(r rune) bool { return endsLink(r) || !unicode.IsPrint(r) || strings.ContainsRune(`"<>{}`, r) }
	scheme, rest, _ := strings.Cut(text, "://")
	isWeb := strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https")
	if !isWeb || rest == "" || len([]rune(text)) > longestAddress || strings.ContainsFunc(text, unsafe) {
		return ""
	}
	return text
}
