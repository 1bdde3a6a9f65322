package ui

import (
	"reflect"
	"strconv"

	. "maragu.dev/gomponents"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
)

// Input is what the user typed, chose or picked. An action gets it by embedding it in its arguments.
type Input struct {
	Value, HTML string
	Form        map[string]string
	File        *host.File
}

// Checked reports whether a box was ticked or a section opened.
func (in Input) Checked() bool { return in.Value == "true" }

// Named is the arguments of an action on one thing, with what was typed for it.
type Named struct {
	ID string
	Input
}

// handlers holds each action by its name. One reports false if it is not that room's.
var handlers = map[string]func(room any, a host.Action) (bool, error){}

// Act is an action whose arguments are an A: a string, a number, a bool, or a struct of those.
type Act[A any] struct{ name string }

// Action declares an action of the room R. Only a declared one can be bound in a view.
func Action[R, A any](name string, do func(R, A) error) Act[A] {
	if handlers[name] != nil {
		panic("two actions are called " + name)
	}
	handlers[name] = func(room any, a host.Action) (bool, error) {
		own, ok := room.(R)
		if !ok {
			return false, nil
		}
		var args A
		fill(reflect.ValueOf(&args).Elem(), &a)
		return true, do(own, args)
	}
	return Act[A]{name}
}

// On binds an event to the action.
func (a Act[A]) On(e host.Event, args A) Node {
	return host.On(e, a.name, written(reflect.ValueOf(args))...)
}

func (a Act[A]) Click(args A) Node { return a.On(host.Click, args) }

// Cmd is an action that names nothing.
type Cmd struct{ name string }

// Entry declares one that takes only what the user has entered, and Command one that takes nothing.
func Entry[R any](name string, do func(R, Input) error) Cmd { return Cmd(Action(name, do)) }

func Command[R any](name string, do func(R) error) Cmd {
	return Entry(name, func(room R, _ Input) error { return do(room) })
}

func (c Cmd) On(e host.Event) Node { return host.On(e, c.name) }
func (c Cmd) Click() Node          { return c.On(host.Click) }

var inputType = reflect.TypeFor[Input]()

func written(v reflect.Value) (words []string) {
	switch {
	case v.Type() == inputType:
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			words = append(words, written(v.Field(i))...)
		}
	case v.CanInt():
		words = []string{strconv.FormatInt(v.Int(), 10)}
	case v.Kind() == reflect.Bool:
		words = []string{strconv.FormatBool(v.Bool())}
	default:
		words = []string{v.String()}
	}
	return words
}

// fill reads back what written gave. It uses up the action's Args.
func fill(v reflect.Value, a *host.Action) {
	switch {
	case v.Type() == inputType:
		v.Set(reflect.ValueOf(Input{a.Value, a.HTML, a.Form, a.File}))
		return
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), a)
		}
		return
	case len(a.Args) == 0:
		return
	case v.CanInt():
		n, _ := strconv.ParseInt(a.Args[0], 10, v.Type().Bits()) // written made it
		v.SetInt(n)
	case v.Kind() == reflect.Bool:
		v.SetBool(a.Args[0] == "true")
	default:
		v.SetString(a.Args[0])
	}
	a.Args = a.Args[1:]
}

// Do carries out an action in the room that it belongs to. If it fails, the game is
// unchanged, the form keeps what was typed, and the notice says why.
func (pg *Page) Do(a host.Action, rooms []any) {
	if a.Name != Unfold.name && a.Name != more.name {
		pg.Notice = Notice{}
	}
	err := pg.Problem(textUnknownAction, "name", a.Name)
	if do := handlers[a.Name]; do != nil {
		err = pg.Problem(session.TextNoGame) // a game's rooms exist only while it is open
		for _, room := range append(rooms, pg) {
			if done, fault := do(room, a); done {
				err = fault
				break
			}
		}
	}
	if err != nil {
		pg.only = nil
		pg.Fail(err)
	}
}
