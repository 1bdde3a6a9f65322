package markup

import "strings"

// noteMark starts words of the GM's that are BBCode. Any others are plain, as all once were.
const noteMark = "[BBCODE]"

// NoteOf returns what to keep of words that the GM has typed as BBCode. They are
// marked as such only if they would be posted otherwise as plain words.
func NoteOf(source string) string {
	if source, _ = NoteSource(source); XenForo.literal([]Node{{Kind: User, Text: source}}) != source {
		return noteMark + source
	}
	return source
}

// NoteSource returns the GM's kept words without their mark, and reports whether they are BBCode.
func NoteSource(note string) (source string, isBBCode bool) { return strings.CutPrefix(note, noteMark) }
