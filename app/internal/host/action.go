package host

import (
	"strings"
	"time"

	g "maragu.dev/gomponents"
)

// Event is a kind of DOM event that a view can bind to an action with On.
type Event string

// The events, and what each puts in an Action. All of them also carry the Form
// around the element, if there is one.
const (
	// Click also fires for the element's children, and for its Key.
	Click Event = "click"
	// Input fires once typing pauses, or before any other action, with the field's Value.
	Input Event = "input"
	// Change carries the field's Value: "true" or "false" for a checkbox. Bound
	// to a form, it fires for each of its fields.
	Change Event = "change"
	// Submit is bound to a form. Value is that of the button pressed.
	Submit Event = "submit"
	// Toggle is bound to a <details>. Value is "true" once the user opens it.
	Toggle Event = "toggle"
	// Paste replaces the browser's own paste, except of one line into a field that
	// holds text. It carries Value and HTML.
	Paste Event = "paste"
	// Pick is bound to a file input, or to any element as a place to drop files,
	// which has the class "dropping" while they hover. It fires once per File.
	Pick Event = "pick"
)

// MaxFile is the size in bytes above which a picked file is not read.
const MaxFile = 20 << 20

// Action is something that the user did.
type Action struct {
	Name  string
	Args  []string
	Value string
	// HTML is the rich form of a paste, when the clipboard has one.
	HTML string
	// Form holds the named fields. Unticked boxes are absent, and the values of
	// fields that share a name are joined by newlines.
	Form map[string]string
	File *File
}

// File is a file coming in or going out.
type File struct {
	Name string
	Type string // media type
	Data []byte
	// Modified is when a picked file was last written, or zero.
	Modified time.Time
	// Err is ErrTooLarge or a failure to read, for a picked file with no Data.
	Err error
}

// Checked reports whether a checkbox was ticked or a <details> opened.
func (a Action) Checked() bool { return a.Value == "true" }

// On binds an event to an action, as the attribute data-EVENT="name|arg|arg".
// The arguments may be any text.
func On(e Event, name string, args ...string) g.Node {
	for _, arg := range args {
		name += "|" + strings.ReplaceAll(strings.ReplaceAll(arg, "%", "%25"), "|", "%7C")
	}
	return g.Attr("data-"+string(e), name)
}

// Bound returns the action that the value of an On attribute stands for.
func Bound(attribute string) Action {
	parts := strings.Split(attribute, "|")
	for i, part := range parts {
		parts[i] = strings.ReplaceAll(strings.ReplaceAll(part, "%7C", "|"), "%25", "%")
	}
	return Action{Name: parts[0], Args: parts[1:]}
}

// Key makes a key press click the element: "Escape", "Control+Enter", "Alt+H",
// or several parted by spaces. Letters are physical keys, so they work in the
// Russian layout too, and Control also means ⌘. While a field has the focus only
// Escape and combinations count, and a button of the field's own form wins.
func Key(keys string) g.Node { return g.Attr("aria-keyshortcuts", keys) }

// Patch is the new form of the element with this ID, or of the whole page given "".
type Patch struct {
	ID   string
	Node g.Node
}

// InView has the element clicked whenever it is near the viewport with a new binding.
func InView() g.Node { return g.Attr("data-in-view") }

// NoDraft marks a field that is never kept, such as a passphrase.
func NoDraft() g.Node { return g.Attr("data-no-draft") }

// Scope gives, on the root element, the prefix of the drafts' keys and the document's title.
func Scope(prefix, title string) g.Node {
	return g.Group{g.Attr("data-scope", prefix), g.Attr("data-title", title)}
}

// Grid lets the arrow keys walk the buttons of a table. Delete clicks the button beside the focused one that has Deletes.
func Grid() g.Node    { return g.Attr("data-grid") }
func Deletes() g.Node { return g.Attr("data-deletes") }

// Wraps makes a button put text before and after what is selected in a textarea, as if it were typed.
func Wraps(field, before, after string) g.Node {
	return g.Group{g.Attr("aria-controls", field), g.Attr("data-before", before), g.Attr("data-after", after)}
}
