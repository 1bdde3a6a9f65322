package prose

import "metro2019/engine/lang"

// Table holds a sentence for each key. It is a slice so that it costs nothing at start-up.
type Table[K comparable] []struct {
	Key  K
	Text lang.Text
}

// Find returns an empty text if there is no such key.
func (t Table[K]) Find(key K) lang.Text {
	for i := range t {
		if t[i].Key == key {
			return t[i].Text
		}
	}
	return lang.Text{}
}
