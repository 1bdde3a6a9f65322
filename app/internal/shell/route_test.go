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
