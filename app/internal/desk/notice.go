package desk

import (
	"errors"

	"metro2019/app/internal/host"
	"metro2019/engine/lang"
)

// Notice is the desk's answer to the last action. The next action clears it.
type Notice struct {
	Text   string
	Failed bool
	// Undoable says that it reports a change that "undo" takes back.
	Undoable bool
}

// T returns a sentence in the screen's language, with its placeholders filled.
func (d *Desk) T(t lang.Text, pairs ...string) string { return t.Fill(d.Lang, pairs...) }

// say shows a notice.
func (d *Desk) say(t lang.Text, pairs ...string) { d.Notice = Notice{Text: d.T(t, pairs...)} }

// fail shows an error. An action need only return it; a callback calls this.
func (d *Desk) fail(err error) {
	d.Notice = Notice{Text: d.Explain(err), Failed: true}
	d.Host.KeepForm()
}

// wordedError is an error that is already in the GM's language.
type wordedError string

func (e wordedError) Error() string { return string(e) }

// problem returns an error that the GM reads as this sentence.
func (d *Desk) problem(t lang.Text, pairs ...string) error { return wordedError(d.T(t, pairs...)) }

func (d *Desk) unknown(a host.Action) error { return d.problem(textUnknownAction, "name", a.Name) }

// Explain puts any error into the screen's language.
func (d *Desk) Explain(err error) string {
	if worded, ok := errors.AsType[wordedError](err); ok {
		return string(worded)
	}
	if errors.Is(err, host.ErrTooLarge) {
		return d.T(textTooLarge)
	}
	return d.explainEngine(err)
}
