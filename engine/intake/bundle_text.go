package intake

import "metro2019/engine/lang"

var (
	textBundleBroken = lang.Text{
		RU: "Пакет курьера повреждён или обрезан. Скопируйте его ещё раз или передайте файлом.",
		EN: "The courier's bundle is damaged or cut short. Copy it again, or use a file.",
	}
	textBundleNewer    = lang.Text{RU: "Этот пакет сделал курьер более новой версии. Обновите пульт.", EN: "A newer courier made this bundle. Update the desk."}
	textBundleDelivery = lang.Text{RU: "Это пакет рассылки. Вставьте его в курьера, на форуме.", EN: "This is the bundle to deliver. Paste it into the courier, on the forum."}
	textBundleReceipts = lang.Text{RU: "Это квитанции курьера, ходов в них нет.", EN: "These are the courier's receipts, which hold no moves."}

	textBundleNoReceipts = lang.Text{
		RU: "Это не квитанции. После рассылки нажмите в курьере «Скопировать квитанции».",
		EN: "These are not receipts. After sending, press “Copy the receipts” in the courier.",
	}
	textBundleOtherGame = lang.Text{
		RU: "Это пакет другой игры. Откройте её или нажмите в курьере «Другая игра».",
		EN: "This bundle is another game's. Open that game, or press “Another game” in the courier.",
	}
	textBundleOld = lang.Text{
		RU: "Пакет устарел: он собран ещё в прошлом ходу. Соберите переписки заново.",
		EN: "This bundle is out of date: it was collected in an earlier turn. Collect again.",
	}
	textBundleNoPlayers = lang.Text{
		RU: "В собранных переписках нет никого из игроков. Отметьте в курьере переписки этой игры.",
		EN: "No player is in any of the collected conversations. Tick this game's in the courier.",
	}
)
