package game

import (
	"bytes"
	"encoding/json"
)

// A save may end with a line that is a JSON array of calls of SetValue. The page's recovery
// screen adds it, because it has no Go with which to write the save again. No other line is
// an array, and the checksum does not cover this one.

type tick struct {
	Turn  int    `json:"turn"`
	Key   string `json:"key"`
	Value string `json:"value"`
}

// cutTicks parts a save from that line. Damaged ticks must not cost the game, and are left out.
func cutTicks(data []byte) (save []byte, ticks []tick) {
	start := bytes.LastIndexByte(bytes.TrimRight(data, " \t\r\n"), '\n')
	if last := bytes.TrimSpace(data[start+1:]); bytes.HasPrefix(last, []byte("[")) {
		_ = json.Unmarshal(last, &ticks)
		return data[:start+1], ticks
	}
	return data, nil
}
