package desk

import (
	"errors"
	"strings"

	"metro2019/app/internal/editor"
	"metro2019/app/internal/host"
	"metro2019/engine/post"
	"metro2019/engine/rules"
	"metro2019/engine/textfile"
)

// Editor is the state of the rules editor, what-if and the simulator.
type Editor struct {
	Tab string
	// Faults are those of the last file that was refused.
	Faults     rules.Faults
	Simulation *Simulation

	// trail lists the cards opened one from another, the present one last.
	trail []editor.Place
	// fromTrace says that the trail began at a line of the trace, and past holds
	// that turn's rules if they have changed since.
	fromTrace bool
	past      *rules.Ruleset
	workshop  bool
	drafts    ruleDrafts
	whatIf    whatIf
	doubts    doubts
}

// Card returns the open card, or the zero Place.
func (e *Editor) Card() editor.Place {
	if len(e.trail) == 0 {
		return editor.Place{}
	}
	return e.trail[len(e.trail)-1]
}

// Past returns the earlier rules that the open card is shown from, or nil.
func (e *Editor) Past() *rules.Ruleset { return e.past }

func (e *Editor) closeCards() { e.trail, e.fromTrace, e.past = nil, false, nil }

// RuleTitle is the id of the open card's heading.
const RuleTitle = "rule-title"

func (d *Desk) doEditor(a host.Action) error {
	e := &d.Editor
	switch strings.TrimPrefix(a.Name, "editor.") {
	case "tab":
		e.Tab, e.Faults = a.Arg(0), nil
		e.closeCards()
	case "scope":
		e.workshop = a.Arg(0) == "workshop"
	case "open":
		d.openCard(editor.Place{Table: a.Arg(0), ID: a.Arg(1)})
	case "rule":
		d.openTraceRule(a.Arg(0), a.Arg(1))
	case "present":
		e.past = nil
	case "back":
		d.closeCard()
	case "export":
		r := d.RulesDraft().Rules()
		d.Host.Download(host.File{Name: r.ID + ".rules.json", Type: "application/json", Data: r.File()})
	case "play":
		d.Setup.Rules = d.RulesDraft().Rules()
		d.show(ScreenSetup)
	case "simulate":
		return d.startSimulation(a.Form)
	case "stop":
		d.stopSimulation()
	case "apply", "answer", "why", "what-if", "try", "untry", "adopt":
		return d.doEditorOnGame(a)
	default:
		return d.editRules(a)
	}
	return nil
}

func (d *Desk) doEditorOnGame(a host.Action) error {
	if d.Game == nil {
		return d.problem(textNoGame)
	}
	switch strings.TrimPrefix(a.Name, "editor.") {
	case "apply":
		return d.applyRules(a.Form["turn"])
	case "answer":
		return d.answerManual(a)
	case "why":
		return d.toggleWhy(a.Int(0))
	}
	return d.doWhatIf(a)
}

// editRules carries out the actions that change the draft.
func (d *Desk) editRules(a host.Action) (err error) {
	draft, p := d.RulesDraft(), editor.Place{Table: a.Arg(0), ID: a.Arg(1)}
	switch strings.TrimPrefix(a.Name, "editor.") {
	case "set":
		err = draft.Set(p, a.Arg(2), a.Value)
	case "tick":
		err = draft.Set(p, a.Arg(2), a.Arg(3))
	case "rewrite":
		err = draft.Rewrite(p)
	case "add":
		recipe := editor.Recipe{Table: a.Arg(0), Role: a.Arg(1), Name: a.Form["name"], Kind: a.Form["kind"]}
		if p, err = draft.Add(recipe, d.Lang); err == nil {
			d.openCard(p)
		}
	case "remove":
		if err = draft.Remove(p); err == nil {
			d.closeCard()
		}
	case "undo":
		draft.Undo()
	case "discard":
		draft.Replace(draft.Base(), draft.Base())
	case "replace":
		if set, ok := d.Ruleset(a.Arg(0)); ok {
			d.replaceRules(set.Rules)
		}
	case "import":
		return d.importRules(a.File)
	default:
		return d.unknown(a)
	}
	if faults, ok := errors.AsType[rules.Faults](err); ok {
		return d.problem(textRulesRefused, "why", d.FaultWords(faults[0]))
	}
	d.keepRulesDraft()
	return err
}

// FaultWords says what is wrong with a ruleset, and where.
func (d *Desk) FaultWords(f rules.Fault) string {
	return post.New(d.Lang, d.RulesDraft().Rules(), nil).Fault(f)
}

// rulesOf reads and checks a ruleset's file.
func rulesOf(file *host.File) (*rules.Ruleset, error) {
	read, err := textfile.Read(file.Data, textfile.Ruleset)
	if err != nil {
		return nil, err
	}
	return rules.Load([]byte(read.Text))
}

func (d *Desk) importRules(file *host.File) error {
	d.Editor.Faults = nil
	if file.Err != nil {
		return file.Err
	}
	r, err := rulesOf(file)
	if faults, ok := errors.AsType[rules.Faults](err); ok {
		d.Editor.Faults = faults
		return d.problem(textRulesNotLoaded, "file", file.Name)
	} else if err != nil {
		return err
	}
	d.replaceRules(r)
	d.keepRulesDraft()
	return nil
}

func (d *Desk) openCard(p editor.Place) {
	if p != d.Editor.Card() {
		d.Editor.trail = append(d.Editor.trail, p)
	}
	d.show(ScreenRules)
	d.Host.Focus(RuleTitle)
}

// openTraceRule shows a rule as it stood in the turn on the screen.
func (d *Desk) openTraceRule(table, id string) {
	if d.Game == nil {
		return
	}
	e := &d.Editor
	e.closeCards()
	e.fromTrace, e.workshop = true, false
	if r := d.Game.Rules(d.Turn); r != d.RulesDraft().Rules() {
		e.past = r
	}
	if table == "board" || table == "rebirth" {
		table = editor.Parts
	}
	d.openCard(editor.Place{Table: table, ID: id})
}

func (d *Desk) closeCard() {
	e := &d.Editor
	if len(e.trail) > 1 {
		e.trail = e.trail[:len(e.trail)-1]
		d.openCard(e.Card())
		return
	}
	if e.fromTrace {
		d.show(ScreenTurn)
	}
	e.closeCards()
}
