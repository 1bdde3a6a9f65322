package intake

import (
	"strconv"
	"strings"
	"testing"
)

// BenchmarkEvenings reads a whole evening's conversations, and many such in one paste.
func BenchmarkEvenings(b *testing.B) {
	c := evening(b)
	_, one, _ := strings.Cut(file(b, "testdata/pastes/whole-turn.txtar"), "-- evening --\n")
	one, _, _ = strings.Cut(one, "-- evening.want --")
	for _, n := range []int{1, 10, 100} {
		var paste []byte
		for i := range n { // under other numbers, so that no message is a repeat
			paste = append(paste, strings.ReplaceAll(one, "\n#", "\n#"+strconv.Itoa(100+i))...)
		}
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			b.SetBytes(int64(len(paste)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Read(c, paste); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkOneLongMessage shows that time is linear within a message too: the speed must not fall with the size.
func BenchmarkOneLongMessage(b *testing.B) {
	c := evening(b)
	c.From = seat(c, "Серый Волк")
	for name, unit := range map[string]string{
		"orders": "голос в Кота, Вор крадёт у Немо. ", "rivals": "голос Кот голос Немо ", "names": "Кот Немо ", "prose": "было дело под землёй ",
		"texts": "анонимка «а» ", "open": "анонимка « ", "tags": "[b][quote=a][/quote]", "lines": "а\n", "clauses": "шмяк Кота, ", "quotes": "« ", "word": "ы",
	} {
		for _, kB := range []int{10, 100} {
			paste := []byte("пас " + strings.Repeat(unit, kB<<10/len(unit)))
			b.Run(name+"/"+strconv.Itoa(kB)+"kB", func(b *testing.B) {
				b.SetBytes(int64(len(paste)))
				for b.Loop() {
					_, _ = Read(c, paste)
				}
			})
		}
	}
}

// BenchmarkLongPage shows that time is linear in a page's posts, as markup and as text of an unknown layout.
func BenchmarkLongPage(b *testing.B) {
	c := evening(b)
	for name, unit := range map[string]string{
		"markup": markupPost("Кот", "голос в Немо, вот #"), "unknown": "Кот\nСообщений: 3\nголос в Немо, вот #\n", "nicks": "Кот\nNemo\n20:15\n",
	} {
		for _, n := range []int{100, 1000} {
			var paste []byte
			for i := range n {
				paste = append(paste, strings.ReplaceAll(unit, "#", strconv.Itoa(i))...)
			}
			b.Run(name+"/"+strconv.Itoa(n), func(b *testing.B) {
				b.SetBytes(int64(len(paste)))
				for b.Loop() {
					_, _ = Read(c, paste)
				}
			})
		}
	}
}
