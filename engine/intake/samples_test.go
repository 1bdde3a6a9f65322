package intake

import (
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"metro2019/engine/lang"
	"metro2019/engine/play"
	"metro2019/engine/sample"
	"metro2019/engine/script"
)

// pasted is a section of testdata/pastes with the section that says what is wanted of it.
type pasted struct {
	name, paste, args string
	want              []string
}

func samples(t testing.TB) iter.Seq[pasted] {
	t.Helper()
	paths, _ := filepath.Glob("testdata/pastes/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	return func(yield func(pasted) bool) {
		for _, path := range paths {
			for pair := range slices.Chunk(txtar.Parse([]byte(file(t, path))).Files, 2) {
				s := pasted{name: filepath.Base(path) + "/" + pair[0].Name, paste: string(pair[0].Data), want: strings.Split(string(pair[1].Data), "\n")}
				if strings.HasPrefix(s.want[0], "args:") {
					s.args, s.want = s.want[0], s.want[1:]
				}
				if !yield(s) {
					return
				}
			}
		}
	}
}

func option(args, name string) string {
	_, rest, _ := strings.Cut(args, name+" ")
	rest, _, _ = strings.Cut(rest, " --")
	return strings.Trim(rest, `"' `)
}

func TestSamples(t *testing.T) {
	game := evening(t)
	for s := range samples(t) {
		t.Run(s.name, func(t *testing.T) {
			c := game
			if now := option(s.args, "--now"); now != "" {
				c.Now = moment(t, now)
			}
			c.From = seat(c, option(s.args, "--from"))
			got := lines(t, c, s.paste)
			if diff := cmp.Diff(outline(s.want), outline(got)); diff != "" {
				t.Errorf("-want +got:\n%s\n%s", diff, strings.Join(slices.DeleteFunc(got, func(l string) bool { return l[0] != '?' }), "\n"))
			}
		})
	}
}

// brief writes a message's reading as testdata/phrases.txt does.
func brief(c Context, m Message) string {
	var parts []string
	for _, o := range m.Orders {
		text := script.FormatOrder(c.State, o.Order)
		if o.Seat != m.Sender {
			text = c.State.Nick(o.Seat) + ": " + text
		}
		parts = append(parts, text)
	}
	if len(m.Questions) > 0 {
		parts = append(parts, "?")
	}
	return strings.Join(parts, "; ")
}

func TestPhrases(t *testing.T) {
	c := evening(t)
	for line := range strings.Lines(file(t, "testdata/phrases.txt")) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "@") {
			c.From = seat(c, line[1:])
		}
		text, want, ok := strings.Cut(line, " =>")
		if !ok || line[0] == '#' {
			continue
		}
		result := read(t, c, strings.ReplaceAll(text, "¶", "\n"))
		for _, m := range result.Messages {
			checkMessage(t, c, m)
		}
		if len(result.Messages) != 1 {
			t.Errorf("%s: %d messages", text, len(result.Messages))
		} else if m := result.Messages[0]; brief(c, m) != strings.TrimSpace(want) {
			var causes []string
			for _, q := range m.Questions {
				causes = append(causes, string(q.Cause)+"<"+q.Span.In(m.Text)+">")
			}
			t.Errorf("%s: %s\n got %s %v", c.State.Nick(c.From), line, brief(c, m), causes)
		}
	}
}

// The sample game's pastes are in the plain form that the role messages ask for.
func TestSampleGameReadsAsItsScript(t *testing.T) {
	c := evening(t)
	s, err := script.Parse(c.Rules, sample.Script())
	if err != nil {
		t.Fatal(err)
	}
	turns, err := s.Run(c.Rules)
	if err != nil {
		t.Fatal(err)
	}
	for i, turn := range turns {
		c := Context{Rules: c.Rules, State: turn.Opening, Deadline: turn.Input.Day.At(21 * 3600), Now: turn.Input.Day.At(22 * 3600)}
		want := &Result{}
		for _, sent := range turn.Input.Messages {
			m := Message{Time: play.Time{Day: turn.Input.Day, Seconds: sent.Time.Seconds, Precision: play.ToMinute}}
			for _, o := range sent.Orders {
				m.Orders = append(m.Orders, Order{Seat: sent.From, Order: o})
			}
			want.Messages = append(want.Messages, m)
		}
		if diff := cmp.Diff(want.Lines(c.State, lang.EN), lines(t, c, sample.Pastes()[i])); diff != "" {
			t.Errorf("turn %d: -want +got:\n%s", i+1, diff)
		}
	}
}
