package theme

import (
	"slices"
	"strings"
)

// Text is a kind of text that has a template.
type Text string

// The texts. Those up to Reveal are public.
const (
	Result     Text = "result"
	Leaver     Text = "leaver" // one player's lines in a result post
	Opening    Text = "opening"
	First      Text = "first" // the opening post, brought up to date
	Rules      Text = "rules" // the GM's additions, and a change of rules
	Anon       Text = "anon"
	Reminder   Text = "reminder"
	Correction Text = "correction" // to a post; a private one is a Notice
	Reveal     Text = "reveal"
	Role       Text = "role"
	Report     Text = "report"
	Clan       Text = "clan"
	Notice     Text = "notice" // any other private text
)

// Slot is a named place in a template. Its value is its English name.
type Slot string

// The slots. Template says which texts have each.
const (
	Title        Slot = "title"
	Turn         Slot = "turn"
	Header       Slot = "header"
	Story        Slot = "story"
	Vote         Slot = "vote"
	VoteLines    Slot = "vote in lines"
	Out          Slot = "out"
	Jailed       Slot = "jailed"
	Dead         Slot = "dead"
	OutBriefly   Slot = "out briefly"
	News         Slot = "news"
	Living       Slot = "living"
	LivingInLine Slot = "living in a line"
	LivingCount  Slot = "living count"
	AllOut       Slot = "all out"
	AllOutCount  Slot = "all out count"
	CutOffs      Slot = "cut-offs"
	NextTurn     Slot = "next turn"
	Deadline     Slot = "deadline"
	Footer       Slot = "footer"

	Intro       Slot = "intro"
	Seating     Slot = "seating"
	Cast        Slot = "roles"
	Additions   Slot = "additions"
	HowToMove   Slot = "how to move"
	AnonRule    Slot = "anon rule"
	Fingerprint Slot = "fingerprint"
	OnTime      Slot = "on time"
	Links       Slot = "links"

	Player   Slot = "player"
	Fate     Slot = "fate"
	RoleName Slot = "role"
	Team     Slot = "team"
	Colour   Slot = "colour"
	Picture  Slot = "picture"
	Farewell Slot = "farewell"

	Number Slot = "number"
	Body   Slot = "text"
	Blank  Slot = "blank"
)

// Template describes the template of one text.
type Template struct {
	Text   Text
	Public bool
	// Slots are all that it may use. Its writer is never asked for another.
	Slots []Slot
	// needs lists what a reader must be told. Any one slot of a list tells it.
	needs [][]Slot
}

var (
	needsDeadline = []Slot{Deadline, NextTurn}
	needsLiving   = []Slot{Living, LivingInLine}
	needsReader   = []Slot{Header, Player}
	ofOpening     = []Slot{Title, Intro, Living, LivingInLine, LivingCount, Cast, Additions, HowToMove, AnonRule, Fingerprint, NextTurn, Deadline, OnTime}
	ofOwnRole     = []Slot{Header, Body, Blank, Player, Title, RoleName, Team, Colour, Picture}
)

// Templates lists every template, the public ones first.
func Templates() []Template { return slices.Clone(templates) }

var templates = []Template{
	{Result, true, []Slot{
		Title, Turn, Header, Story, Vote, VoteLines, Out, Jailed, Dead, OutBriefly, News,
		Living, LivingInLine, LivingCount, AllOut, AllOutCount, CutOffs, NextTurn, Deadline, Footer,
	}, [][]Slot{{Vote, VoteLines}, {Out, OutBriefly, Jailed}, {Out, OutBriefly, Dead}, {News}, needsDeadline}},
	{Leaver, true, []Slot{Player, Fate, RoleName, Team, Colour, Picture, Farewell}, [][]Slot{{Player}, {Fate}, {RoleName}}},
	{Opening, true, ofOpening, [][]Slot{needsLiving, {Fingerprint}, needsDeadline}},
	{First, true, append(slices.Clip(ofOpening), Seating, AllOut, AllOutCount, Links), [][]Slot{needsLiving, {Seating}, {Fingerprint}}},
	{Rules, true, []Slot{Header, Body, Title}, [][]Slot{{Body}}},
	{Anon, true, []Slot{Number, Turn, Body, Title}, [][]Slot{{Body}}},
	{Reminder, true, []Slot{Body, Title}, [][]Slot{{Body}}},
	{Correction, true, []Slot{Header, Body, Title}, [][]Slot{{Header}, {Body}}},
	{Reveal, true, []Slot{Header, Body, Title}, [][]Slot{{Header}, {Body}}},
	{Role, false, ofOwnRole, [][]Slot{needsReader, {Header, RoleName}, {Body}}},
	{Report, false, append(slices.Clip(ofOwnRole), Turn, Deadline), [][]Slot{needsReader, {Body}}},
	{Clan, false, []Slot{Header, Body, Title, Team, Colour}, [][]Slot{{Header, Team}, {Body}}},
	{Notice, false, []Slot{Header, Body, Blank, Title}, [][]Slot{{Header}, {Body}}},
}

// TemplateOf describes a text's template. For an unknown text it has no slots.
func TemplateOf(text Text) Template {
	if at := slices.IndexFunc(templates, func(t Template) bool { return t.Text == text }); at >= 0 {
		return templates[at]
	}
	return Template{}
}

// slotNamed knows a slot by its name in either language, however it is capitalised or spaced.
func slotNamed(name string) (Slot, bool) {
	loose := func(s string) string {
		return strings.Join(strings.Fields(strings.NewReplacer("ё", "е", "_", " ").Replace(strings.ToLower(s))), " ")
	}
	name = loose(name)
	for i := range slotTexts {
		if row := &slotTexts[i]; name == string(row.slot) || name == strings.ReplaceAll(row.russian, "ё", "е") {
			return row.slot, true
		}
	}
	return "", false
}

// cutSlot cuts text around its first {name}.
func cutSlot(text string) (before, name, after string, found bool) {
	for from := 0; ; {
		length := strings.IndexByte(text[from:], '}')
		if length < 0 {
			return text, "", "", false
		}
		end := from + length
		if start := strings.LastIndexByte(text[from:end], '{'); start >= 0 {
			return text[:from+start], text[from+start+1 : end], text[end+1:], true
		}
		from = end + 1
	}
}
