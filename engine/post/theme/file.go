package theme

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const (
	// fileVersion is that of the files that File writes.
	fileVersion = 1
	// maxSize is the most bytes that a theme's file may have.
	maxSize = 200_000

	magic = "metro2019 theme "
	// headMark starts a part's heading. A line of text that starts so gets one more "@".
	headMark     = "@@"
	keyBase  Key = "base"
)

// section is a part as the file has it, under its heading's line.
type section struct {
	key  Key
	text string
	line int
	// textLine is where its text starts.
	textLine int
}

// sections starts with what stands above the first heading, under no key.
func sections(file string) []section {
	all, bodies := []section{{line: 1}}, [][]string{nil}
	for i, line := range strings.Split(file, "\n") {
		rest, marked := strings.CutPrefix(line, headMark)
		if marked && !strings.HasPrefix(rest, "@") {
			all, bodies = append(all, section{key: keyOf(rest), line: i + 1}), append(bodies, nil)
			continue
		}
		if marked {
			line = line[1:]
		}
		last := len(all) - 1
		if bodies[last] = append(bodies[last], line); all[last].textLine == 0 && strings.TrimSpace(line) != "" {
			all[last].textLine = i + 1
		}
	}
	for i := range all {
		all[i].text = strings.TrimSpace(strings.Join(bodies[i], "\n"))
	}
	return all
}

// Load reads and checks a theme's file. Its error is a Faults, and holds no mere warnings.
func Load(file string) (*Theme, error) {
	if len(file) > maxSize {
		return nil, Faults{tooLarge()}
	}
	all := sections(strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(file))
	number, isTheme := strings.CutPrefix(all[0].text, magic)
	switch version, err := strconv.Atoi(number); {
	case !isTheme || err != nil || version < 1:
		return nil, Faults{fault(&textNoTheme, magic+strconv.Itoa(fileVersion))}
	case version > fileVersion:
		return nil, Faults{fault(&textNewer, number)}
	}
	parts := map[Key]string{}
	var faults Faults
	for _, s := range all[1:] {
		found := Check(s.key, s.text).Errors()
		if _, twice := parts[s.key]; twice {
			found = Faults{fault(&textTwice, string(s.key))}
		}
		for _, f := range found {
			if f.Line = s.line; f.textLine > 0 {
				f.Line = s.textLine + f.textLine - 1
			}
			faults = append(faults, f)
		}
		parts[s.key] = s.text
	}
	if len(faults) > 0 {
		return nil, faults
	}
	base := cmp.Or(Named(parts[keyBase]), Plain())
	delete(parts, keyBase)
	t := base.With(parts)
	return t, t.CheckSize()
}

// CheckSize returns an error if Load would refuse the theme's File for its size.
func (t *Theme) CheckSize() error {
	if len(t.File()) > maxSize {
		return Faults{tooLarge()}
	}
	return nil
}

func tooLarge() Fault { return fault(&textTooLarge, strconv.Itoa(maxSize/1000)) }

// File writes the whole theme.
func (t *Theme) File() string {
	parts := map[Key]string{}
	for layer := cmp.Or(t, Plain()); layer != nil; layer = layer.base {
		for key := range layer.parts {
			parts[key] = t.Part(key)
		}
	}
	return t.write(parts)
}

// ShortFile writes only its base's name and its Edits.
func (t *Theme) ShortFile() string { return t.write(t.Edits()) }

func (t *Theme) write(parts map[Key]string) string {
	var out strings.Builder
	part := func(key Key, text string) {
		out.WriteString("\n" + headMark + " " + string(key) + strings.ReplaceAll("\n"+text, "\n"+headMark, "\n@"+headMark) + "\n")
	}
	out.WriteString(magic + strconv.Itoa(fileVersion) + "\n")
	part(keyBase, t.BaseName())
	for _, key := range slices.Sorted(maps.Keys(parts)) {
		part(key, parts[key])
	}
	return out.String()
}
