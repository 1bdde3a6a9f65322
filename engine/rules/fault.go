package rules

import (
	"strconv"
	"strings"

	"metro2019/engine/lang"
)

// Fault is one thing wrong with a ruleset.
type Fault struct {
	Code FaultCode
	// Place is a path such as "roles/medic/abilities", where one is known.
	Place string
	// Line is set for a file that could not be read at all.
	Line int
	// Word is the id or value at fault.
	Word string
	// RowName and WordName name the row at Place and the one whose id is Word, if there are such.
	RowName, WordName lang.Text
	// Wants is set for a value of the wrong type: "number", "text", "flag", "list", "languages" or "fields".
	Wants string
}

// FaultCode is the kind of a Fault.
type FaultCode string

// The kinds of fault.
const (
	FaultSyntax    FaultCode = "syntax"    // not JSON
	FaultNewer     FaultCode = "newer"     // written by a later release
	FaultField     FaultCode = "field"     // Word is no field of the format
	FaultMissing   FaultCode = "missing"   // Place must be filled in
	FaultValue     FaultCode = "value"     // Word is not a value that Place can take
	FaultID        FaultCode = "id"        // Word is reserved, or is not lower-case Latin letters, digits and hyphens
	FaultDuplicate FaultCode = "duplicate" // Word stands twice
	FaultUnknown   FaultCode = "unknown"   // no row of the right kind has the id Word
	FaultShape     FaultCode = "shape"     // the values do not suit the effect or kind Word
	FaultNoStep    FaultCode = "no-step"   // no step does the order or stage Word
	FaultTooLate   FaultCode = "too-late"  // Word stands after the stage that depends on it
	FaultNoPhase   FaultCode = "no-phase"  // no phase allows the order Word
	FaultLoop      FaultCode = "loop"      // the passive Word could set itself off without end
)

// Faults is the error for a broken ruleset: all that is wrong with it.
type Faults []Fault //nolint:errname // a list that the editor shows fault by fault

func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, f := range faults {
		place := f.Place
		if f.Line > 0 {
			place = strings.TrimSpace("line " + strconv.Itoa(f.Line) + " " + place)
		}
		lines[i] = place + ": " + string(f.Code) + " " + strconv.Quote(f.Word)
	}
	return strings.Join(lines, "\n")
}
