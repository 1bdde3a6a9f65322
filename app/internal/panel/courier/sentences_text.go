package courier

import "metro2019/engine/lang"

var (
	textCourier = lang.Text{RU: "курьер", EN: "the courier"}
	textOffer   = lang.Text{RU: "Как поставить курьера", EN: "How to get the courier"}
	textTitle   = lang.Text{RU: "Разослать всё курьером", EN: "Send it all by courier"}
	textLead    = lang.Text{
		RU: "Курьер — закладка в браузере: он сам собирает ходы с форума и рассылает тексты.",
		EN: "The courier is a bookmark that collects the moves from the forum and sends the texts for you.",
	}
	textByHand    = lang.Text{RU: "Это нужно отправить вручную: {titles}.", EN: "These you must send by hand: {titles}."}
	textCopy      = lang.Text{RU: "Скопировать пакет", EN: "Copy the bundle"}
	textSave      = lang.Text{RU: "Скачать файлом", EN: "Download it"}
	textCopied    = lang.Text{RU: "Пакет скопирован. Вставьте его в курьера, а не в поле ответа: в нём все тайны.", EN: "Copied. Paste it into the courier, never into a reply: it holds every secret."}
	textNotCopied = lang.Text{RU: "Браузер не дал скопировать. Скачайте пакет файлом.", EN: "The browser would not copy it. Download the bundle."}
	textAwaited   = lang.Text{
		RU: "Пакет выдан. Вставьте квитанции курьера, прежде чем отправлять что-то вручную или исправлять ход.",
		EN: "The bundle has been given out. Paste the courier's receipts before you send anything by hand or correct the turn.",
	}
	textPaste       = lang.Text{RU: "Вставить квитанции", EN: "Paste the receipts"}
	textFile        = lang.Text{RU: "Из файла", EN: "From a file"}
	textPasteHere   = lang.Text{RU: "или вставьте их сюда", EN: "or paste them here"}
	textNoClipboard = lang.Text{RU: "Браузер не дал прочитать буфер. Вставьте квитанции в поле.", EN: "The browser would not give the clipboard. Paste the receipts into the field."}
	textTicked      = lang.Text{RU: "Новых галочек по квитанциям: {n}.", EN: "New ticks from the receipts: {n}."}
	textUnknown     = lang.Text{RU: "Квитанций к пакетам из другой копии игры: {n}. Вставьте их там.", EN: "Receipts for another copy's bundles: {n}. Paste them into that copy."}
)
