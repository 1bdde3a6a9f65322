package rules

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"metro2019/engine/lang"
)

var (
	//go:embed metro.json
	metroFile []byte
	//go:embed metro.words.json
	metroWords []byte
)

var metro = sync.OnceValue(func() *Ruleset {
	r, err := Load(metroFile)
	if err == nil {
		err = json.Unmarshal(metroWords, &r.Words)
	}
	if err != nil {
		panic("rules: the built-in ruleset is broken: " + err.Error())
	}
	return r
})

// Metro returns the built-in ruleset of Metro 2019.
func Metro() *Ruleset { return metro() }

// BuiltIn returns the built-in ruleset with an id, or nil. One that is edited keeps its id.
func BuiltIn(id string) *Ruleset {
	for _, builtIn := range []func() *Ruleset{Metro, Classic, Forum} {
		if r := builtIn(); r.ID == id {
			return r
		}
	}
	return nil
}

// Load reads and checks a ruleset file. Its error is a Faults.
func Load(data []byte) (*Ruleset, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	r := new(Ruleset)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(r)
	if r.Format > Format {
		return nil, Faults{{Code: FaultNewer, Place: "format", Word: strconv.Itoa(r.Format)}}
	}
	if err != nil {
		return nil, Faults{r.decodeFault(data, err)}
	}
	if rest := bytes.TrimSpace(data[decoder.InputOffset():]); len(rest) > 0 {
		return nil, Faults{{Code: FaultSyntax, Line: lineAt(data, bytes.LastIndex(data, rest))}}
	}
	return r.finish()
}

func (r *Ruleset) finish() (*Ruleset, error) {
	r.link()
	if faults := r.check(); len(faults) > 0 {
		return nil, r.withNames(faults)
	}
	return r, nil
}

func (r *Ruleset) decodeFault(data []byte, err error) Fault {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Fault{Code: FaultSyntax, Line: lineAt(data, int(syntax.Offset))}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return r.typeFault(data, wrong)
	}
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		line := lineAt(data, bytes.Index(data, []byte(quoted)))
		return Fault{Code: FaultField, Word: strings.Trim(quoted, `"`), Line: line}
	}
	return Fault{Code: FaultSyntax, Line: lineAt(data, len(data))}
}

// typeFault places a value of the wrong type. The decoder has gone on past it, so r has its row.
func (r *Ruleset) typeFault(data []byte, wrong *json.UnmarshalTypeError) Fault {
	// The decoder's path has no row in it, and has the embedded structs, which the file has not.
	path := slices.DeleteFunc(strings.Split(wrong.Field, "."), func(part string) bool { return part == "" || part[0] < 'a' })
	var name lang.Text
	if len(path) > 1 {
		cards := r.cards(List(path[0]))
		if i := rowAt(data, path[0], int(wrong.Offset)); i >= 0 && i < len(cards) && cards[i].ID != "" {
			path, name = slices.Insert(path, 1, cards[i].ID), cards[i].Name
		}
	}
	return Fault{
		Code: FaultValue, Place: strings.Join(path, "/"), Line: lineAt(data, int(wrong.Offset)),
		Word: wrong.Value, RowName: name, Wants: wanted(wrong.Type),
	}
}

// rowAt returns the index of the table's row that holds an offset, or -1.
func rowAt(data []byte, table string, offset int) int {
	var tables map[string]json.RawMessage
	var rows []json.RawMessage
	if json.Unmarshal(data, &tables) != nil || json.Unmarshal(tables[table], &rows) != nil {
		return -1
	}
	return slices.IndexFunc(rows, func(row json.RawMessage) bool { return bytes.Index(data, row)+len(row) >= offset })
}

func wanted(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Int:
		return "number"
	case kind == reflect.String:
		return "text"
	case kind == reflect.Bool:
		return "flag"
	case kind == reflect.Slice:
		return "list"
	case t == reflect.TypeFor[lang.Text]():
		return "languages"
	}
	return "fields"
}

func lineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:max(0, min(offset, len(data)))], []byte("\n"))
}

// File returns the ruleset as the indented JSON that Load reads.
func (r *Ruleset) File() []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(r); err != nil {
		panic("rules: a ruleset holds only strings, numbers and lists: " + err.Error())
	}
	return out.Bytes()
}

// Edit returns a checked copy of the ruleset with change applied. The copy's
// lookups work inside change until it adds or removes rows. It refuses to
// give a role another's name. Its error is a Faults.
func (r *Ruleset) Edit(change func(*Ruleset)) (*Ruleset, error) {
	draft := new(*r)
	unshare(reflect.ValueOf(draft).Elem())
	draft.link()
	change(draft)
	edited, err := draft.finish()
	if faults := draft.takenNames(r); err == nil && len(faults) > 0 {
		return nil, faults
	}
	return edited, err
}
