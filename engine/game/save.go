package game

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"maps"
	"slices"

	"github.com/google/uuid"
)

const (
	// Version is that of the save format which this release writes.
	Version = 1
	// MaxSize is the most bytes that Load takes.
	MaxSize = 20 << 20

	// magic is how every save begins, in every version.
	magic = `{"format":"metro-game"`
	// linesPerTurn is the number of parts in a turn.
	linesPerTurn = 4
)

// header is the first line of a save.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Check is the CRC-32 of the other lines' CRC-32s.
	Check uint32 `json:"check"`
}

// contents is the second line, which says what the others are.
type contents struct {
	ID       uuid.UUID `json:"id"`
	Sealed   int       `json:"sealed"`
	Rulesets []string  `json:"rulesets"`
}

// migrations[v-1] rewrites the lines after the header from version v to the next.
var migrations [Version - 1]func([]encoded) ([]encoded, error)

// Save returns the game as JSON Lines. Only what has changed since the last call,
// or since loading, is encoded again.
func (g *Game) Save() []byte {
	used := map[string]bool{}
	for _, key := range g.meta.get().under(keyRules) {
		used[key] = true
	}
	keys := slices.Sorted(maps.Keys(used))
	lines := []encoded{lineOf(marshal(contents{g.id, g.sealed, keys})), g.meta.encode()}
	for _, key := range keys {
		lines = append(lines, g.rulesets[key].encoded)
	}
	for _, t := range g.turns {
		lines = append(lines, t.values.encode(), t.journal.encode(), t.outcome.encode(), t.texts.encode())
	}
	return frame(lines)
}

func frame(lines []encoded) []byte {
	all := [][]byte{marshal(header{"metro-game", Version, checksum(lines)})}
	for _, l := range lines {
		all = append(all, l.line)
	}
	return bytes.Join(append(all, nil), []byte("\n"))
}

func checksum(lines []encoded) uint32 {
	sums := make([]byte, 0, 4*len(lines))
	for _, l := range lines {
		sums = binary.BigEndian.AppendUint32(sums, l.sum)
	}
	return crc32.ChecksumIEEE(sums)
}

func trimStart(data []byte) []byte { return bytes.TrimLeft(data, "\ufeff \t\r\n") }

// IsSave reports whether data begins as a saved game does, rather than as a script.
func IsSave(data []byte) bool { return bytes.HasPrefix(trimStart(data), []byte(magic)) }

// Load reads a save from anywhere, and checks all of it. Its error is ErrTooLarge,
// ErrNotSave, ErrNewer or ErrDamaged.
func Load(data []byte) (*Game, error) {
	if len(data) > MaxSize {
		return nil, &Error{Code: ErrTooLarge}
	}
	g, err := Resume(data)
	if err != nil {
		return nil, err
	}
	if err := g.check(); err != nil {
		return nil, &Error{Code: ErrDamaged, cause: err}
	}
	return g, nil
}

// Resume is Load for bytes that this device saved itself, of any size. It tests the
// checksum of them all, but reads only what the open turn needs, and leaves the
// older turns until they are asked for. It keeps data, which must not be changed.
func Resume(data []byte) (*Game, error) {
	data, ticks := cutTicks(data)
	lines, err := unframe(data)
	if err != nil {
		return nil, err
	}
	g, err := assemble(lines)
	if err == nil {
		err = g.checkOpen()
	}
	if err != nil {
		return nil, &Error{Code: ErrDamaged, cause: err}
	}
	for _, t := range ticks {
		g.SetValue(t.Turn, t.Key, t.Value)
	}
	return g, nil
}

func unframe(data []byte) ([]encoded, error) {
	if !IsSave(data) {
		return nil, &Error{Code: ErrNotSave}
	}
	first, rest, _ := bytes.Cut(trimStart(data), []byte("\n"))
	var h header
	err := json.Unmarshal(first, &h)
	if h.Version > Version {
		return nil, &Error{Code: ErrNewer}
	}
	var lines []encoded
	for line := range bytes.Lines(rest) {
		if line = bytes.TrimSpace(line); len(line) > 0 {
			lines = append(lines, lineOf(line))
		}
		if len(lines) > (linesPerTurn+2)*maxTurn {
			break
		}
	}
	if err != nil || h.Version < 1 || h.Check != checksum(lines) {
		return nil, &Error{Code: ErrDamaged, cause: errors.Join(err, errors.New("wrong checksum or header"))}
	}
	for _, migrate := range migrations[h.Version-1:] {
		if lines, err = migrate(lines); err != nil {
			return nil, &Error{Code: ErrDamaged, cause: err}
		}
	}
	return lines, nil
}

var errLayout = errors.New("the lines do not match the contents")

func assemble(lines []encoded) (*Game, error) {
	var c contents
	if len(lines) < 2 {
		return nil, errLayout
	}
	if err := json.Unmarshal(lines[0].line, &c); err != nil {
		return nil, err
	}
	g := &Game{id: c.ID, sealed: c.Sealed, meta: partFrom[cells](lines[1]), rulesets: map[string]*ruleset{}}
	if lines = lines[2:]; len(lines) < len(c.Rulesets) || (len(lines)-len(c.Rulesets))%linesPerTurn != 0 {
		return nil, errLayout
	}
	for i, key := range c.Rulesets {
		g.rulesets[key] = &ruleset{encoded: lines[i]}
	}
	for l := range slices.Chunk(lines[len(c.Rulesets):], linesPerTurn) {
		g.turns = append(g.turns, turn{partFrom[cells](l[0]), partFrom[journal](l[1]), partFrom[outcome](l[2]), partFrom[published](l[3])})
	}
	return g, nil
}
