// Package courier offers the script that the GM runs on his forum, gives it the texts to send, and takes its receipts.
package courier

import (
	"strings"

	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/host"
	"metro2019/app/internal/session"
	"metro2019/app/internal/ui"
	"metro2019/engine/intake"
)

var (
	copyBundle = ui.Action("courier.copy", func(pg *ui.Page, turn int) error {
		return handOver(pg, turn, func(bundle string) {
			pg.Host.Copy(bundle, func(err error) {
				if err != nil {
					pg.Fail(pg.Problem(textNotCopied))
					return
				}
				pg.Clip = ui.Clip{Held: session.Copy{ID: "courier", Text: bundle, Reader: pg.T(textCourier)}}
				pg.Say(textCopied)
			})
		})
	})
	saveBundle = ui.Action("courier.save", func(pg *ui.Page, turn int) error {
		return handOver(pg, turn, func(bundle string) {
			pg.Host.Download(host.File{Name: "metro-delivery.txt", Type: "text/plain", Data: []byte(bundle)})
		})
	})
	fromClipboard = ui.Command("courier.clipboard", func(pg *ui.Page) error {
		pg.Host.ReadClipboard(func(copied host.Copied, err error) {
			if err != nil {
				pg.Fail(pg.Problem(textNoClipboard))
			} else if err := receive(pg, copied.Text); err != nil {
				pg.Fail(err)
			}
		})
		return nil
	})
	paste    = ui.Entry("courier.paste", func(pg *ui.Page, in ui.Input) error { return receive(pg, in.Value) })
	pickFile = ui.Entry("courier.file", func(pg *ui.Page, in ui.Input) error {
		if in.File == nil || in.File.Err != nil {
			return pg.Unreadable(in.File)
		}
		return receive(pg, string(in.File.Data))
	})
)

func handOver(pg *ui.Page, turn int, give func(bundle string)) error {
	if pg.Game == nil || turn > 0 && !pg.Sealed(turn) {
		return pg.Gone()
	}
	give(pg.Deliver(turn))
	return nil
}

func receive(pg *ui.Page, text string) error {
	pg.Clip.Pasted(text)
	p, err := intake.Open([]byte(text))
	if err != nil {
		return err
	}
	return TakeReceipts(pg, p)
}

// TakeReceipts ticks the texts that a paste of receipts names, and says what came of it.
func TakeReceipts(pg *ui.Page, p *intake.Paste) error {
	if pg.Game == nil {
		return pg.Problem(session.TextNoGame)
	}
	receipts, err := p.Receipts(pg.Game)
	if err != nil {
		return err
	}
	fresh, unknown := pg.TakeReceipts(receipts)
	if pg.Say(textTicked, "n", ui.Itoa(fresh)); unknown > 0 {
		pg.Warn(pg.T(textUnknown, "n", ui.Itoa(unknown)))
	}
	return nil
}

// Offer opens the page of the manual that has the script.
func Offer(pg *ui.Page) Node {
	return ui.Button("link", pg.T(textOffer), ui.Manual.Click("courier."+string(pg.Lang)))
}

// Card stays folded until the game has used the courier.
func Card(pg *ui.Page) Node {
	if pg.Outbox(pg.Turn).Next == nil {
		return nil
	}
	awaited := pg.AwaitsReceipts(pg.Turn)
	return ui.Card("", ID("courier"), pg.Fold("courier-fold", pg.GameValue(session.KeyCourier) != "", Text(pg.T(textTitle)), func() Node {
		byHand := pg.ByHand(pg.Turn)
		return Div(Class("stack tight"),
			P(Class("hint"), Text(pg.T(textLead)+" "), Offer(pg)),
			If(len(byHand) > 0, ui.Note("warn", Text(pg.T(textByHand, "titles", strings.Join(byHand, "; "))))),
			ui.Row(
				ui.Button("secondary i-copy", pg.T(textCopy), copyBundle.Click(pg.Turn)),
				ui.Button("quiet", pg.T(textSave), saveBundle.Click(pg.Turn)),
			),
			If(awaited, Group{
				ui.Note("warn", Text(pg.T(textAwaited))),
				ui.Row(ui.Button("secondary i-check", pg.T(textPaste), fromClipboard.Click()), ui.FilePicker(pg.T(textFile), pickFile)),
				Textarea(ID("courier-receipts"), Rows("1"), Placeholder(pg.T(textPasteHere)), Aria("label", pg.T(textPaste)), paste.On(host.Paste)),
			}),
		)
	}))
}
