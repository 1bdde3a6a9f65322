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

func (s pasted) context(t testing.TB, c Context) Context {
	t.Helper()
	if now := option(s.args, "--now"); now != "" {
		c.Now = moment(t, now)
	}
	c.From = seat(c, option(s.args, "--from"))
	return c
}

func samples(t testing.TB) iter.Seq[pasted] { return samplesIn(t, "pastes") }

func samplesIn(t testing.TB, folder string) iter.Seq[pasted] {
	t.Helper()
	paths, _ := filepath.Glob("testdata/" + folder + "/*.txtar")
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
			c := s.context(t, game)
			result := read(t, c, s.paste)
			got := result.Lines(c.State, lang.EN)
			for _, line := range s.want {
				checkFirstAnswers(t, c, result.Messages, strings.Split(line, firstAnswer)[1:])
			}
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

// phrased is a line of testdata/phrases.txt.
type phrased struct {
	sender     play.Seat
	text, want string
}

func phrases(t testing.TB, c Context) iter.Seq[phrased] {
	t.Helper()
	return func(yield func(phrased) bool) {
		var sender play.Seat
		for line := range strings.Lines(file(t, "testdata/phrases.txt")) {
			if nick, ok := strings.CutPrefix(line, "@"); ok {
				sender = seat(c, strings.TrimSpace(nick))
			}
			text, want, ok := strings.Cut(line, " =>")
			if ok && line[0] != '#' && !yield(phrased{sender, strings.ReplaceAll(text, "¶", "\n"), strings.TrimSpace(want)}) {
				return
			}
		}
	}
}

func TestPhrases(t *testing.T) {
	c := evening(t)
	for p := range phrases(t, c) {
		c.From = p.sender
		result := read(t, c, p.text)
		if len(result.Messages) != 1 {
			t.Errorf("%s: %d messages", p.text, len(result.Messages))
			continue
		}
		m := result.Messages[0]
		checkMessage(t, c, m)
		want := strings.Split(p.want, firstAnswer)
		if got := brief(c, m); got != want[0] {
			t.Errorf("%s: %q is read as %q, want %q", c.State.Nick(c.From), p.text, got, want[0])
		}
		checkFirstAnswers(t, c, result.Messages, want[1:])
	}
}

// firstAnswer stands after a sample's question, before each order that some question must offer first.
const firstAnswer = " -> "

func checkFirstAnswers(t *testing.T, c Context, messages []Message, want []string) {
	t.Helper()
	var firsts []string
	for _, m := range messages {
		for _, q := range m.Questions {
			if len(q.Candidates) > 0 {
				firsts = append(firsts, brief(c, Message{Sender: m.Sender, Orders: q.Candidates[:1]}))
			}
		}
	}
	for _, order := range want {
		if !slices.Contains(firsts, order) {
			t.Errorf("%q is not among the first answers %q", order, firsts)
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
