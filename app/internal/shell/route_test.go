package shell

import (
	"strings"
	"testing"

	"metro2019/app/internal/host"
	"metro2019/app/internal/ui"
)

func TestBackForwardAndReloadKeepThePlace(t *testing.T) {
	u := sampleAt(t, 2)
	u.click("turn.stage", "review")
	review := u.app.Route
	u.click("go", "table")
	u.click("table.player", "3")
	player := u.app.Route
	if address := u.host.Address(); address != "/table?game="+u.app.OpenID()+"&seat=3" {
		t.Errorf("the address is %q", address)
	}
	u.host.Back()
	u.host.Back()
	if u.host.Settle(); u.app.Route != review {
		t.Errorf("back led to %+v", u.app.Route)
	}
	u.host.Forward()
	u.host.Forward()
	if again := sit(t, u.host.Reload()); again.app.Screen != player.Screen || again.app.Seat != 3 {
		t.Errorf("a reload led to %+v", again.app.Route)
	}
}

func TestAnyAddressLeadsSomewhere(t *testing.T) {
	u := sampleAt(t, 2)
	for _, address := range []string{"x", "/turn?turn=99&stage=x&seat=-4", "/table?seat=200", "/viewer?tab=3", "/rules?card=a.b&tab=x&past=1",
		"/what-if?turn=0", "/turn?game=gone", "/setup?tab=edit", "/end?%zz"} {
		u.host.SetAddress(address, true)
		if tab := sit(t, u.host.Reload()); !strings.Contains(tab.html(), "<h1") {
			t.Errorf("%s shows nothing", address)
		}
	}
}

func TestAChangeInOneTabLeavesTheOthersDrafts(t *testing.T) {
	u := atTurnTwo(t, "")
	other := sit(t, u.host.NewTab())
	other.app.SetDraft(ui.PasteBox, "Nemo: голос в")
	other.click("moves.form", "new")
	u.pasteMoves("[20:00] Кот: голос в Шамана")
	other.host.Settle()
	for _, tab := range []*gm{other, sit(t, other.host.Reload())} {
		tab.wantJudged("Кот: vote Шаман")
		if tab.app.Draft(ui.PasteBox) != "Nemo: голос в" || tab.actions(host.Submit, "moves.save") == nil {
			t.Error("the other tab's box or form is gone")
		}
	}
}

func TestAnAddressKeepsToItsGame(t *testing.T) {
	u := sampleAt(t, 2)
	own := u.app.OpenID()
	u.click("go", "settings")
	sit(t, u.host.NewTab()).do(host.Bound("setup.sample"))
	if id := sit(t, u.host.Reload()).app.OpenID(); id != own {
		t.Error("a reload of the settings shows another tab's game")
	}
	u.click("go", "home")
	u.click("storage.delete", own)
	u.host.Back()
	if u.host.Settle(); u.app.Game != nil {
		t.Error("back has opened a game in the bin")
	}
}

func TestARuleReachedFromTheTraceStaysOutOfTheAddress(t *testing.T) {
	u := pasted(t, "[20:00] Seraph_Max: лечу Кота")
	u.click("turn.stage", "review")
	u.set(host.Change, "6", "turn.filter")
	if u.click("editor.rule", "orders", "heal"); strings.Contains(u.host.Address(), "heal") {
		t.Errorf("the address is %q", u.host.Address())
	}
}

func TestTheChosenRulesOutliveAReload(t *testing.T) {
	u := signingUp(t, nineNicks)
	u.click("setup.rules", "classic")
	u = sit(t, u.host.Reload())
	if u.submit(firstDeadline(), "setup.create"); u.app.Rules().ID != "classic" {
		t.Errorf("the rules are %s", u.app.Rules().ID)
	}
}
