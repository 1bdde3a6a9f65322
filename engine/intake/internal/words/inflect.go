package words

import (
	"strings"
	"unicode/utf8"
)

// Form is what a word's ending says about its part in the sentence.
type Form uint8

// The forms. Noun stands for every word that is no verb.
const (
	Noun Form = iota
	I
	We
	You
	Third
	Command
	Infinitive
	Past
)

// A paradigm lists endings, by Form.
type paradigm [Past + 1]string

var (
	fixed     = paradigm{Noun: " - "}
	hard      = paradigm{Noun: " - а у е ы о ом ой ов ам ами ах "}
	hushing   = paradigm{Noun: " - а у е и о ом ем ой ей ов ам ами ах "}
	soft      = paradigm{Noun: " ь й я ю е и ем ей ью ев ям ями ях "}
	inEts     = paradigm{Noun: " ец ца цу це цем цом цы цев "}
	adjective = paradigm{Noun: " ый ий ой ая яя ое ее ые ие ого его ому ему ым им ом ем ую юю ей ых их ыми ими ья ье ью ьи ьего "}
	english   = paradigm{Noun: " - ing ", Third: " s es ", Past: " ed "}

	vowelVerb = paradigm{I: " ю ", We: " ем ", You: " ешь ете ", Third: " ет ют ", Command: " й йте ", Infinitive: " ть ", Past: " л ла ли ло "}
	ovaVerb   = paradigm{
		I: " ую ", We: " уем ", You: " уешь уете ", Third: " ует уют ", Command: " уй уйте ", Infinitive: " овать евать ",
		Past: " овал овала овали евал евала евали ",
	}
	iVerb = paradigm{
		I: " у ю ", We: " им ", You: " ишь ", Third: " ит ат ят ", Command: " и ь ите ьте ", Infinitive: " ить еть ",
		Past: " ил ила или ило ел ела ели ",
	}
	eVerb = paradigm{
		I: " у ю ", We: " ем им ", You: " ешь ете ишь ", Third: " ет ут ют ит ат ят ", Command: " и ите й йте ь ьте ",
		Infinitive: " уть ить ", Past: " ул ула ули ил ила или ",
	}
	yVerb    = paradigm{I: " ою ", We: " оем ", You: " оешь ", Third: " оет оют ", Command: " ой ойте ", Infinitive: " ыть ", Past: " ыл ыла ыли "}
	onlyI    = paradigm{I: " у ю "}
	onlyVerb = paradigm{Infinitive: " - "}
)

// Stem is the unchanging part of a word, with the endings that it takes.
type Stem struct {
	Text    string
	endings *paradigm
}

// Fixed is the stem of a word that is taken only as written.
func Fixed(word string) Stem { return Stem{word, &fixed} }

// Match reports whether word is a form of the stem, and which.
func (s Stem) Match(word string) (Form, bool) {
	ending, ok := strings.CutPrefix(word, s.Text)
	if !ok || s.endings == &fixed {
		return Noun, ok && ending == ""
	}

	if s.IsVerb() {
		ending = notReflexive(ending)
	}
	if ending == "" {
		ending = "-"
	}
	for form, endings := range s.endings {
		if listed(endings, ending) {
			return Form(form), true
		}
	}
	return Noun, false
}

// IsVerb reports whether the stem is a Russian verb's.
func (s Stem) IsVerb() bool { return s.endings[Noun] == "" }

// listed reports whether a list with a space on both sides of each item holds item.
func listed(list, item string) bool {
	for {
		i := strings.Index(list, item)
		if i < 1 {
			return false
		}
		if list[i-1] == ' ' && list[i+len(item)] == ' ' {
			return true
		}
		list = list[i+len(item):]
		list = list[strings.IndexByte(list, ' '):]
	}
}

func notReflexive(word string) string {
	stem, _ := cutAny(word, "ся", "сь")
	return stem
}

func cutAny(word string, endings ...string) (string, bool) {
	for _, ending := range endings {
		if stem, ok := strings.CutSuffix(word, ending); ok {
			return stem, true
		}
	}
	return word, false
}

// Length counts the letters of a word.
func Length(word string) int { return utf8.RuneCountInString(word) }

// Stems returns the stems of a folded word as a dictionary gives it: a noun, an
// adjective, or a verb in the infinitive or the first person.
func Stems(word string) []Stem {
	if Length(word) < 3 {
		return []Stem{Fixed(word)}
	}
	if IsLatin(word) {
		if stem, ok := strings.CutSuffix(word, "e"); ok {
			return []Stem{Fixed(word), {stem, &englishE}}
		}
		return []Stem{{word, &english}, {word + word[len(word)-1:], &englishDoubled}}
	}
	if stems := verbStems(notReflexive(word)); stems != nil {
		return stems
	}
	if stem, ok := cutAny(word, "ый", "ий", "ой", "ая", "ое", "ые"); ok && Length(stem) >= 3 {
		return []Stem{{stem, &adjective}, {stem + "и", &soft}}
	}
	return nounStems(word)
}

func nounStems(word string) []Stem {
	var stem string
	endings := &hard
	if cut, ok := strings.CutSuffix(word, "ец"); ok {
		stem, endings = cut, &inEts
	} else if cut, ok := cutAny(word, "я", "ь", "й", "е"); ok {
		stem, endings = cut, &soft
	} else {
		stem, _ = cutAny(word, "а", "и", "ы", "о")
		if _, ok := cutAny(stem, "к", "г", "х", "ж", "ш", "ч", "щ"); ok {
			endings = &hushing
		}
	}
	if Length(stem) < 3 {
		return []Stem{Fixed(word)}
	}
	stems := []Stem{{stem, endings}}
	if _, ok := stems[0].Match(word); !ok {
		stems = append(stems, Fixed(word))
	}
	if short, ok := cutAny(stem, "ок", "ек"); ok && Length(short) >= 3 {
		stems = append(stems, Stem{short + "к", &hushing}) // Челнок keeps its vowel, but звонок does not
	}
	return stems
}

var (
	englishE       = paradigm{Noun: " ing ", Third: " es ", Past: " ed "}
	englishDoubled = paradigm{Noun: " ing ", Past: " ed "}
)

func verbStems(word string) []Stem {
	if stem, ok := cutAny(word, "овать", "евать", "ую"); ok && Length(stem) >= 2 {
		if strings.HasSuffix(word, "евать") { // ночевать gives ночую, but надевать gives надеваю
			return []Stem{{stem, &ovaVerb}, {stem + "ева", &vowelVerb}}
		}
		return []Stem{{stem, &ovaVerb}}
	}
	if _, ok := cutAny(word, "ать", "ять", "аю", "яю"); ok {
		stem, _ := cutAny(word, "ть", "ю")
		return []Stem{{stem, &vowelVerb}}
	}
	if stem, ok := cutAny(word, "ить", "еть"); ok && Length(stem) >= 2 {
		return append(mutations(stem), Stem{stem, &iVerb})
	}
	if stem, ok := cutAny(word, "ыть"); ok && Length(stem) >= 2 {
		return []Stem{{stem, &yVerb}}
	}
	if stem, ok := cutAny(word, "уть", "у", "ю"); ok && Length(stem) >= 2 {
		return []Stem{{stem, &eVerb}}
	}
	if _, ok := cutAny(word, "ить", "еть", "ести", "асти", "йти", "ечь", "асть"); ok {
		return []Stem{{word, &onlyVerb}}
	}
	return nil
}

// mutations returns the stems of the first person: светить gives свечу, купить gives куплю.
func mutations(stem string) []Stem {
	var stems []Stem
	for _, change := range [...][2]string{
		{"ст", "щ"}, {"т", "ч"}, {"т", "щ"}, {"д", "ж"}, {"з", "ж"}, {"с", "ш"}, {"б", "бл"}, {"в", "вл"}, {"п", "пл"}, {"м", "мл"},
	} {
		if start, ok := strings.CutSuffix(stem, change[0]); ok {
			stems = append(stems, Stem{start + change[1], &onlyI})
		}
	}
	return stems
}
