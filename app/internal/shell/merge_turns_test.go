package shell

import (
	"testing"

	"metro2019/app/internal/session"
)

func TestANickCorrectedOnOneDeskReopensNothingOnTheOther(t *testing.T) {
	a, _ := dealSent(t)
	a.app.Note(0, session.KeyLink+string(session.PrivateWith("Крот")), "https://forum.example/6")
	b := a.secondDesk()
	b.sealTurn()
	b.tickAll()
	a.click("setup.edit")
	a.respell("Крот", "Kрот_")
	a.submit(nil, "setup.create")
	swap(a, b)
	for _, u := range []*gm{a, b} {
		u.wantSealed(1)
		if nick, link := u.app.State(2).Nick(6), u.app.Link(u.app.Private(6)); nick != "Kрот_" || link == "" || u.app.Outbox(1).Next != nil {
			t.Errorf("he is %q at %q, or turn 1 has more to send", nick, link)
		}
	}
	a.offer(b.app.Game.Save())
	a.see("Копии одинаковые")
}

func TestAnUntimedMessageInTwoTurnsIsAQuestion(t *testing.T) {
	const vote = "Кот: голос в Шамана"
	a, b := twoDesks(t)
	a.pasteMoves(vote)
	a.closeTheEvening()
	b.closeTheEvening()
	b.pasteMoves(vote)
	b.wantSettled("Кот: vote Шаман")
	b.offer(a.app.Game.Save())
	b.choose("theirs")
	b.wantSealed(2)
	b.wantJudged()
	b.wantQuestions(1)
	a.offer(b.app.Game.Save())
	a.choose("mine")
	wantAlike(a, b)
}

func TestAPostSentInTwoLanguagesNeedsNoCorrection(t *testing.T) {
	a := sampleSealed(t, 1)
	b := a.secondDesk()
	a.click("copy", "post")
	b.setting("en", "settings.lang")
	b.showTurn(1)
	b.tickAll()
	for _, choice := range []string{"mine", "theirs"} {
		u := a.secondDesk()
		u.offer(b.app.Game.Save())
		u.choose(choice)
		if next := u.app.Outbox(1).Next; next != nil {
			t.Errorf("%s: this is offered:\n%s", choice, next.Text)
		}
	}
}
