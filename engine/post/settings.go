package post

import (
	"metro2019/engine/post/markup"
	"metro2019/engine/rules"
)

// Setting names a setting.
func (w Writer) Setting(id string) string { return lookUp(w, settingNames, id) }

// SettingValue words one value of a setting. A time or a number stays as it is.
func (w Writer) SettingValue(id, value string) string {
	if text := find(settingValues, id+"="+value); text.RU != "" {
		return w.say(text)
	}
	return lookUp(w, settingValues, value)
}

// Origin says where a rule comes from. A row with none is the GM's own.
func (w Writer) Origin(o rules.Origin) string {
	if o == "" {
		o = rules.House
	}
	return lookUp(w, originNames, o)
}

// Dialect names a forum's markup.
func (w Writer) Dialect(d markup.Dialect) string { return lookUp(w, dialectNames, d) }
