package shell

import (
	"slices"
	"testing"

	"metro2019/engine/game"
	"metro2019/engine/post/markup"
)

// sentInOldWords has turn 2 sealed and sent by a release that ended every text with a line of its own.
func sentInOldWords(t *testing.T) *gm {
	t.Helper()
	u := sampleSealed(t, 2)
	texts := slices.Clone(u.app.Game.Texts(2))
	for i, text := range texts {
		if text.Kind != "anon" {
			texts[i].Doc = append(slices.Clone(text.Doc), markup.Node{Kind: markup.Line, Kids: []markup.Node{{Text: "Старые слова."}}})
		}
	}
	err := u.app.Change("", func(g *game.Game) error {
		if err := g.Reopen(2); err != nil {
			return err
		}
		return g.Seal(texts)
	})
	if err != nil {
		t.Fatal(err)
	}
	u.has(u.tickAll(), "Старые слова.")
	return u.reload()
}

func TestNewWordsAloneAreNoCorrection(t *testing.T) {
	u := sentInOldWords(t)
	u.reopenTurn(2)
	u.click("turn.stage", "close")
	u.see("Всё разосланное остаётся верным.")
	u.click("turn.seal")
	if sent := u.tickAll(); sent != "" {
		t.Errorf("there is more to send:\n%s", sent)
	}

	u.reseal("show-cause")
	sent := u.tickAll()
	u.has(sent, "Поправка к итогам хода 2", "мафкилл анархистов")
	u.lacks(sent, "Старые слова.")
	u.lacks(sent, "отчёт за ход")
}
