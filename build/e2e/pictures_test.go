//go:build pictures

package e2e

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"metro2019/engine/sample"
)

// TestPictures takes the manual's screenshots, from the sample game.
func TestPictures(t *testing.T) {
	for language, unclear := range map[string]string{
		"ru": "[20:52] Оксана: голос в Пахана",
		"en": "[20:52] Оксана: Vote for the Boss",
	} {
		p := open(t)
		p.viewport(1180, 760)
		picture := func(name string) {
			p.run(`document.querySelector("#notice button:last-child")?.click(); document.activeElement.blur(); scrollTo(0, 0)`)
			p.waitGone("#notice", "")
			p.check(os.WriteFile(root+"/web/docs/img/"+name+"."+language+".png", must(chromedp.Run(p.ctx, chromedp.CaptureScreenshot()))(t), 0o644))
		}
		if language == "en" {
			p.do("lang", "en")
		}
		p.do("setup.sample")
		p.click("button.i-prev")
		picture("start")
		p.click(".turn-title button.i-next")
		p.sealSampleTurn()
		p.do("turn.show", "2")
		p.paste(pasteBox, strings.TrimSpace(sample.Pastes()[1]))
		p.paste(pasteBox, unclear)
		picture("moves")
		p.do("undo")
		p.do("turn.stage", "review")
		picture("review")
		p.seal()
		picture("results")
		for turn := 3; turn <= len(sample.Pastes()); turn++ {
			p.do("turn.show", strconv.Itoa(turn))
			if turn == 5 {
				p.do("go", "table")
				picture("table")
				p.do("go", "turn")
			}
			p.sealSampleTurn()
		}
		p.do("go", "end")
		p.click("#declare button")
		picture("end")
	}
}
