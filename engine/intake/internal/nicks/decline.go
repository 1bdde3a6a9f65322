package nicks

import (
	"strings"

	"metro2019/engine/intake/internal/words"
)

// Case is a set of Russian grammatical cases.
type Case uint8

// The cases. Any is what a sentence needs when it does not show which.
const (
	Nominative Case = 1 << iota
	Genitive
	Dative
	Accusative
	Instrumental
	Prepositional
	Any Case = 1<<iota - 1
)

// declensions gives, for the end of a name, its endings in the order of the
// oblique cases. Variants are parted by a slash, and a possessive (Петину) counts as a genitive.
var declensions = [...][2]string{
	{"ый", "ого ому ого ым ом"},
	{"ий", "ого/его/ия ому/ему/ию ого/его/ия им/ием ом/ии"},
	{"ой", "ого/оя ому/ою ого/оя ым/оем ом/ое"},
	{"ая", "ой/аи ой/ае ую/аю ой/ей ой"},
	{"ова", "овой/овы овой/ове ову овой овой"},
	{"ева", "евой/евы евой/еве еву евой евой"},
	{"ина", "иной/ины иной/ине ину иной ине"},
	{"ец", "ца/еца цу/ецу ца/еца цем/цом це"},
	{"ок", "ка/ока ку/оку ка/ока ком/оком ке/оке"},
	{"ек", "ка/ека/ька ку/еку/ьку ка/ека/ька ком/еком/ьком ке/еке"},
	{"ел", "ла/ела лу/елу ла/ела лом/елом ле/еле"},
	{"ия", "ии ии ию ией ии"},
	{"а", "ы/и/ин/ину е у ой/ей/ою е"},
	{"я", "и/ин/ину е ю ей е"},
	{"ь", "я/и ю/и я/ь ем/ью е/и"},
	{"й", "я ю я ем е"},
	{"о", "а/о у/о о/а ом/о е/о"},
	{"е", "е е е е е"},
	{"и", "и и и и и"},
	{"ы", "ы ы ы ы ы"},
	{"у", "у у у у у"},
	{"", "а у а ом/ем/ым е"},
}

// decline calls form with every form of a Russian name.
func decline(name string, form func(string, Case)) {
	form(name, Nominative)
	for _, row := range &declensions {
		stem, ok := strings.CutSuffix(name, row[0])
		if !ok || words.Length(stem) < 2 {
			continue
		}
		c := Genitive
		for endings := range strings.SplitSeq(row[1], " ") {
			for ending := range strings.SplitSeq(endings, "/") {
				form(stem+ending, c)
			}
			c <<= 1
		}
		return
	}
}

// givenNames lists the forms of common Russian names that no rule derives from each other.
var givenNames = [...]string{
	"александр саша саня шура", "алексей леша леха алеша", "анастасия настя ася", "андрей андрюха андрюша", "анна аня анюта аннушка",
	"артем тема", "борис боря", "валентин валя", "валерий валера", "василий вася", "виктор витя", "виктория вика", "владимир вова володя",
	"владислав влад", "вячеслав слава", "григорий гриша", "дарья даша", "дмитрий дима митя димон", "евгений женя", "екатерина катя катюша",
	"елена лена", "елизавета лиза", "иван ваня", "игорь игорек игоряша", "иосиф ося", "ирина ира", "константин костя", "ксения ксюша", "леонид леня",
	"людмила люда", "максим макс", "мария маша", "михаил миша", "надежда надя", "наталья наталия наташа", "николай коля", "ольга оля",
	"павел паша", "петр петя петруха", "роман рома", "светлана света", "сергей сережа серега", "софия соня", "станислав стас", "татьяна таня",
	"федор федя", "юлия юля", "юрий юра", "бабушка бабуля бабка бабуся", "дедушка дедуля дед",
}
