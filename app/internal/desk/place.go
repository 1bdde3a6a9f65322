package desk

// Screen is one page of the desk.
type Screen string

// The screens.
const (
	ScreenHome     Screen = "home"     // the first visit, and the list of games
	ScreenSetup    Screen = "setup"    // a game that is not yet started
	ScreenTurn     Screen = "turn"     // Desk.Turn at Desk.Stage
	ScreenTable    Screen = "table"    // the players
	ScreenEnd      Screen = "end"      // the winners and the reveal
	ScreenViewer   Screen = "viewer"   // the published file of a finished game
	ScreenRules    Screen = "rules"    // the cards, their editor and the simulator
	ScreenWhatIf   Screen = "what-if"  // a copy of a turn to try things on
	ScreenSettings Screen = "settings" // the screen's own, and the open game's
)

// ScreenID is the id of the element that holds the screen.
const ScreenID = "screen"

// Stage is a part of the turn screen.
type Stage string

// The stages, in the order of an evening. The turn is closed before its texts
// are sent, so that nothing is sent from a preview.
const (
	StageMoves   Stage = "moves"
	StageReview  Stage = "review"
	StageClose   Stage = "close"
	StageResults Stage = "results"
)

// Stages lists the stages in order.
func Stages() []Stage { return []Stage{StageMoves, StageReview, StageClose, StageResults} }

// show moves to a screen, or home if that screen needs a game and none is open.
func (d *Desk) show(s Screen) {
	switch s {
	case ScreenSetup, ScreenRules, ScreenSettings:
	case ScreenViewer:
		if d.Viewer.Game == nil {
			s = ScreenHome
		}
	case ScreenTurn, ScreenTable, ScreenEnd, ScreenWhatIf:
		if d.Game == nil {
			s = ScreenHome
		}
	default:
		s = ScreenHome
	}
	d.Screen = s
	d.Host.Focus(ScreenID) // the button that led here may be gone
	d.Host.ScrollTo("")
}

// showTurn moves to a stage of a turn.
func (d *Desk) showTurn(turn int, stage Stage) {
	d.Turn, d.Stage = max(0, min(turn, d.LastTurn())), stage
	d.Review.Line = 0
	d.show(ScreenTurn)
}
