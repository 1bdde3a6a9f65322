package rules

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"
	"sync"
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
		return nil, Faults{decodeFault(data, err)}
	}
	if rest := bytes.TrimSpace(data[decoder.InputOffset():]); len(rest) > 0 {
		return nil, Faults{{Code: FaultSyntax, Line: lineAt(data, bytes.LastIndex(data, rest))}}
	}
	return r.finish()
}

func (r *Ruleset) finish() (*Ruleset, error) {
	r.link()
	if faults := r.check(); len(faults) > 0 {
		return nil, faults
	}
	return r, nil
}

func decodeFault(data []byte, err error) Fault {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return Fault{Code: FaultSyntax, Line: lineAt(data, int(syntax.Offset))}
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Fault{Code: FaultValue, Place: wrong.Field, Word: wrong.Value, Line: lineAt(data, int(wrong.Offset))}
	}
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		line := lineAt(data, bytes.Index(data, []byte(quoted)))
		return Fault{Code: FaultField, Word: strings.Trim(quoted, `"`), Line: line}
	}
	return Fault{Code: FaultSyntax, Line: lineAt(data, len(data))}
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
// lookups work inside change until it adds or removes rows. Its error is a Faults.
func (r *Ruleset) Edit(change func(*Ruleset)) (*Ruleset, error) {
	draft := new(*r)
	unshare(reflect.ValueOf(draft).Elem())
	draft.link()
	change(draft)
	return draft.finish()
}
