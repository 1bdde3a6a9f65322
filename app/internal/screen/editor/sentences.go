package editor

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ruleedit"
	"metro2019/app/internal/ui"
	"metro2019/engine/rules"
)

// pressArgs name a sentence's button. Its key counts sentences, so it holds only after so many edits.
type pressArgs struct {
	Table, ID, Key string
	Edits          int
}

var press = edits("editor.press", func(_ *Screen, draft *ruleedit.Draft, a pressArgs) error {
	if a.Edits != draft.Edits() {
		return nil
	}
	return draft.Set(ruleedit.Place{Table: a.Table, ID: a.ID}, a.Key, "")
})

// ruleSentences shows what a card does as sentences with choices in them.
func (sc *Screen) ruleSentences(r *rules.Ruleset, p ruleedit.Place, fields []ruleedit.Field) Node {
	return Div(Class("sentences"), Map(ruleedit.Sentences(fields, sc.Lang), func(s ruleedit.Sentence) Node {
		return Div(ui.Classes("sentence", ui.When(s.Nested, "nested"), ui.When(s.Pieces == nil, "bare")),
			Map(s.Pieces, func(piece ruleedit.Piece) Node {
				if piece.Field == nil {
					return Span(Text(piece.Words))
				}
				return sc.blank(r, p, piece.Field)
			}),
			If(s.Buttons != nil, Span(Class("buttons"), Map(s.Buttons, func(f *ruleedit.Field) Node { return sc.sentenceButton(p, f) }))))
	}))
}

func (sc *Screen) blank(r *rules.Ruleset, p ruleedit.Place, f *ruleedit.Field) Node {
	bound := Group{sc.bind(p, f), Aria("label", f.Label(sc.Lang))}
	if f.Kind == ruleedit.Number {
		return Input(bound, host.NoDraft(), Attr("inputmode", "numeric"), AutoComplete("off"), Value(f.Values[0]))
	}
	return sc.fieldList(r, f, bound)
}

func (sc *Screen) sentenceButton(p ruleedit.Place, f *ruleedit.Field) Node {
	bound := Group{ID("field-" + f.Key), press.Click(pressArgs{p.Table, p.ID, f.Key, sc.RulesDraft().Edits()})}
	switch label := f.Label(sc.Lang); {
	case f.Is(ruleedit.ButtonDrop):
		return ui.IconButton("i-close", label, bound)
	case f.Is(ruleedit.ButtonAdd):
		return ui.Button("quiet small i-plus", label, bound)
	default:
		return ui.Button("quiet small i-minus", label, bound)
	}
}
