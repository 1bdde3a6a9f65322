package words

import "strings"

// Guess returns the form that an unknown word most likely has.
func Guess(word string) Form {
	word = notReflexive(word)
	ends := func(endings ...string) bool {
		stem, ok := cutAny(word, endings...)
		return ok && Length(stem) >= 2
	}
	switch {
	case ends("ть", "сти", "йти"):
		return Infinitive
	case ends("ал", "ял", "ил", "ел", "ыл", "ул", "ала", "яла", "ила", "ела", "ыла", "ула", "али", "яли", "или", "ели", "ыли", "ули", "ало", "ило", "гла", "шла", "шли", "ed"):
		return Past
	case ends("ет", "ит", "ют", "ят", "ут", "чат", "жат", "шат"):
		return Third
	case ends("ешь", "ишь"):
		return You
	case ends("аем", "яем", "уем"):
		return We
	case ends("айте", "яйте", "уйте", "ите", "ьте", "ай", "яй", "уй"):
		return Command
	case ends("ю", "жу", "чу", "шу", "щу", "ну", "ду"):
		return I
	}
	return Noun
}

// lemmas returns the forms under which a dictionary may list a word that was met in a sentence.
func lemmas(word string) []string {
	for _, change := range [...][2]string{
		{"ает", "ать"}, {"ают", "ать"}, {"аем", "ать"}, {"ай", "ать"}, {"яет", "ять"}, {"яют", "ять"}, {"яем", "ять"}, {"яй", "ять"},
		{"ует", "овать"}, {"уют", "овать"}, {"уем", "овать"}, {"уй", "овать"}, {"нет", "нуть"}, {"нем", "нуть"}, {"ни", "нуть"},
		{"ит", "ить"}, {"им", "ить"}, {"ят", "ить"}, {"блю", "бить"}, {"влю", "вить"}, {"плю", "пить"}, {"млю", "мить"},
		{"щу", "стить"}, {"жу", "дить"}, {"шу", "сить"}, {"чу", "тить"}, {"ку", "ка"},
	} {
		if stem, ok := strings.CutSuffix(notReflexive(word), change[0]); ok && Length(stem) >= 2 {
			return []string{stem + change[1], word}
		}
	}
	return []string{word}
}

// Undiminished returns the words that a diminutive may come from, endings aside.
func Undiminished(word string) []string {
	var plain []string
	for _, change := range [...][2]string{
		{"очк", "к"}, {"ечк", "к"}, {"очк", ""}, {"ечк", ""}, {"очек", ""}, {"ьчик", ""}, {"чик", ""}, {"ик", ""}, {"еньк", ""},
		{"ушк", ""}, {"юшк", ""}, {"ишк", ""}, {"ьк", ""}, {"ок", ""}, {"к", ""}, {"ичк", ""}, {"оньк", ""}, {"ульк", ""}, {"юх", ""}, {"ух", ""},
		{"уш", ""}, {"яш", ""}, {"яр", ""}, {"чар", "к"}, {"чок", "к"}, {"чонк", "к"}, {"енк", ""}, {"енок", ""}, {"ищ", ""}, {"ыч", ""},
	} {
		if i := strings.LastIndex(word, change[0]); i > 0 && Length(word[:i]) >= 2 {
			ending := word[i+len(change[0]):]
			if _, ok := (Stem{"", &hushing}).Match(ending); ok {
				plain = append(plain, word[:i]+change[1]+ending)
			}
		}
	}
	return plain
}
