package library

import (
	. "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"metro2019/app/internal/ui"
)

// UnsavedToast stays in view for as long as the open game cannot be stored. The banner above the screen says why.
func (sc *Screen) UnsavedToast() Node {
	if sc.Game == nil || sc.Library.Trouble() == nil {
		return nil
	}
	return Div(ID("unsaved"), Class("toast bad"),
		Span(Class("i-warn"), Text(sc.T(textStorageUnsaved))),
		ui.Button("secondary small", sc.T(textStorageDownload), download.Click(sc.OpenID())),
	)
}
