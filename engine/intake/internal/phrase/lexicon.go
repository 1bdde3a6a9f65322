package phrase

import (
	_ "embed"
	"strings"

	"metro2019/engine/rules"
)

//go:embed lexicon.txt
var lexicon string

// classNames are the classes that a heading of the lexicon may name.
var classNames = map[string]class{
	"filler": filler, "now": now, "unit": unit, "greeting": greeting, "move": move, "toward": toward, "stance": stance,
	"source": source, "beside": beside, "self": self, "me": me, "subject": subject, "we": we, "pronoun": pronoun, "slot": slot,
	"use": use, "wish": wish, "noTrial": noTrial, "performs": performs, "seatMark": seatMark, "numeral": numeral, "ordinal": ordinal,
	"and": and, "so": so, "because": because, "remark": remark, "excuse": excuse, "opinion": opinion, "reported": reported,
	"relay": relay, "proxy": proxy, "or": or, "not": not, "condition": condition, "hedge": hedge, "retract": retract, "amend": amend,
	"cancel": cancel, "past": past, "later": later, "otherTime": otherTime, "again": again, "clock": clock, "all": all,
	"comma": comma, "stop": stop, "thirdVerb": thirdVerb, "pastVerb": pastVerb, "inquiry": inquiry,
}

// addLexicon enters the words of lexicon.txt. Those for no trial name the vote too, if the ruleset has one.
func (v *vocabulary) addLexicon(vote *rules.Order) {
	var heading meaning
	for line := range strings.Lines(lexicon) {
		if names, ok := strings.CutPrefix(line, "== "); ok {
			heading = meaning{}
			for name := range strings.FieldsSeq(names) {
				heading.class |= classNames[name]
			}
			continue
		}
		if line == "\n" || strings.HasPrefix(line, "# ") {
			continue
		}
		if heading.class&numeral != 0 {
			heading.number++
		}
		if heading.class == noTrial && vote != nil {
			heading.order, heading.how = vote, verb
		}
		v.addList(line, heading)
	}
}

func (v *vocabulary) addList(list string, m meaning) {
	for phrase := range strings.SplitSeq(list, ",") {
		phrase = strings.ReplaceAll(strings.TrimSpace(phrase), "_", ",")
		if strings.Contains(phrase, "*") {
			v.Add(strings.ReplaceAll(phrase, "*", ""), &m)
		} else {
			v.AddFixed(phrase, &m)
		}
	}
}
