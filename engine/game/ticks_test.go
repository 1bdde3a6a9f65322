package game

import "testing"

func TestTicksAfterASaveAreMade(t *testing.T) {
	g := fromText("players boss medic")
	g.SetValue(1, "sent/a", "old")
	bare := string(g.Save())
	g.SetValue(1, "sent/a", "")
	g.SetValue(0, "sent/b", "new")
	const ticks = `[{"turn":1,"key":"sent/a","value":""},{"turn":0,"key":"sent/b","value":"new"}]`
	for tail, want := range map[string]string{ticks: string(g.Save()), "\r\n" + ticks + "\r\n\r\n": string(g.Save()), ticks[:50]: bare} {
		equal(t, string(must(Load([]byte(bare+tail))).Save()), want)
	}
}
