package rulesets

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"metro2019/engine/rules"
)

// rebase makes in base the edits that led from old to edited. Where both have changed one
// field, the edit wins. Its error says that the two do not make a ruleset together.
func rebase(old, edited, base *rules.Ruleset) (*rules.Ruleset, error) {
	if bytes.Equal(old.File(), base.File()) {
		return edited, nil
	}
	theirs := tree(base)
	joined := join(tree(old), tree(edited), theirs)
	if reflect.DeepEqual(joined, theirs) {
		return base, nil
	}
	file, _ := json.Marshal(joined) // it came from JSON
	return rules.Load(file)
}

func tree(r *rules.Ruleset) (value any) {
	_ = json.Unmarshal(r.File(), &value) // File writes JSON
	return value
}

// join merges two JSON values that were both made from old. A value that is absent is nil.
func join(old, mine, theirs any) any {
	switch {
	case reflect.DeepEqual(mine, old):
		return theirs
	case reflect.DeepEqual(theirs, old):
		return mine
	}
	switch mine := mine.(type) {
	case map[string]any:
		if theirs, ok := theirs.(map[string]any); ok {
			old, _ := old.(map[string]any)
			return joinFields(old, mine, theirs)
		}
	case []any:
		old, _ := old.([]any)
		theirs, _ := theirs.([]any)
		return joinLists(old, mine, theirs)
	}
	return mine
}

func joinFields(old, mine, theirs map[string]any) map[string]any {
	joined := maps.Clone(theirs)
	maps.Copy(joined, mine)
	for key := range joined {
		if joined[key] = join(old[key], mine[key], theirs[key]); joined[key] == nil {
			delete(joined, key)
		}
	}
	if mine["origin"] == string(rules.House) && theirs["origin"] != mine["origin"] {
		disown(joined, mine)
	}
	return joined
}

// disown makes a built-in card that has taken an edit the GM's own. Its text goes if the edited card's has gone.
func disown(card, edited map[string]any) {
	if card["origin"] = edited["origin"]; edited["text"] == nil {
		delete(card, "text")
		delete(card, "rulings")
	}
}

// joinLists merges lists item by item, in the order of mine unless that is the old one.
func joinLists(old, mine, theirs []any) []any {
	oldNames, oldItems := named(old)
	myNames, myItems := named(mine)
	theirNames, theirItems := named(theirs)
	names := slices.Concat(myNames, theirNames)
	if slices.Equal(myNames, oldNames) {
		names = slices.Concat(theirNames, myNames)
	}
	items, joined := joinFields(oldItems, myItems, theirItems), []any{}
	for _, name := range names {
		if item := items[name]; item != nil {
			joined = append(joined, item)
			delete(items, name)
		}
	}
	return joined
}

// named calls a row by its id, and any other item by what it is and how often it has stood before.
func named(list []any) (names []string, items map[string]any) {
	items = map[string]any{}
	for _, item := range list {
		id := item
		if row, ok := item.(map[string]any); ok && row["id"] != nil {
			id = row["id"]
		}
		name, _ := json.Marshal(id) // it came from JSON
		for items[string(name)] != nil {
			name = append(name, '+')
		}
		names, items[string(name)] = append(names, string(name)), item
	}
	return names, items
}
