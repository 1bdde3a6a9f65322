// Package host is the contract between the app and the world outside it.
//
// The app is a loop. A DOM event on an element marked with On becomes an
// Action; the app changes its state; the page is rendered to HTML and morphed
// into the document. Every callback given to a Host joins the same loop: it
// runs later, never inside the call that took it and never beside another, and
// a render follows. So the app needs no goroutines or locks, and must not block.
//
// A render leaves alone what the user typed, ticked or opened, unless the
// rendered value has changed since the last render. The exception is the field
// or form whose Change or Submit has just fired: it takes the rendered
// values, so a submitted form empties itself unless the app calls KeepForm.
// Give an id to fields and to list items that move.
package host

import (
	"errors"
	"time"
)

// Host is all that the app can reach outside itself.
type Host interface {
	Clock
	Page
	Outlet
	Records
	Cipher
	Workers
	Lifecycle
}

// Clock tells the time and gives randomness.
type Clock interface {
	// Now returns the time, in the user's zone.
	Now() time.Time
	// Local returns t in the user's zone as it stands at t, summer time included.
	Local(t time.Time) time.Time
	// After calls do once d has passed, unless it is cancelled first.
	After(d time.Duration, do func()) (cancel func())
	// Random returns n bytes from crypto/rand.
	Random(n int) []byte
}

// Page is the document around the rendered HTML. Focus, Select and ScrollTo
// take an element's id and act after the next render.
type Page interface {
	// SetLang sets <html lang>, and remembers it as the preference "lang".
	SetLang(code string)
	// SetTheme sets <html data-theme> to "dark" or "light", or follows the system
	// given "". It is remembered as the preference "theme".
	SetTheme(theme string)
	// Address is the URL's fragment, without "#". SetAddress changes it, as a new step of the history if push is set.
	Address() string
	SetAddress(address string, push bool)
	// Draft is what this tab keeps under a key. A field that is edited and not yet answered is kept
	// unasked, under the Scope's prefix and its id. SetDraft makes that field show the text; "" clears it.
	Draft(key string) string
	SetDraft(key, text string)
	DropDrafts(prefix string)
	Focus(id string)
	// Select selects an element's text, for copying by hand.
	Select(id string)
	// ScrollTo scrolls to an element, or to the top given "".
	ScrollTo(id string)
	// KeepForm keeps what was typed in the form just submitted, as after an error.
	KeepForm()
	// Pref returns a small setting of this browser, or "". Until it is set,
	// "lang" is "ru" if the browser lists Russian at all, and otherwise "en".
	Pref(key string) string
	SetPref(key, value string)
}

// Outlet passes texts and files to and from other programs. Browsers allow
// these only in answer to a click: call them from the action, not a callback.
type Outlet interface {
	// Copy writes to the clipboard. Say "copied" only once done gets nil.
	Copy(text string, done func(error))
	ReadClipboard(done func(Copied, error))
	Download(f File)
	// CanShare reports whether there is a share sheet that takes files.
	CanShare() bool
	// Share opens the share sheet. done gets ErrCancelled if the user closes it.
	Share(f File, done func(error))
	// Open opens an http or https address in a new tab, and ignores any other.
	Open(url string)
	// OpenManual opens a page of the manual, named as in web/docs without ".md",
	// such as "guide.ru". Given "", it opens the contents.
	OpenManual(page string)
}

// Copied is what the clipboard holds. Either form may be empty.
type Copied struct{ Text, HTML string }

// Record is a stored value. Rev counts its writes, from 1.
type Record struct {
	Key  string
	Rev  int
	Data []byte
}

// AnyRev makes a Write unconditional.
const AnyRev = -1

// Write stores or deletes one record, if its revision is still Rev. An absent
// record has revision 0.
type Write struct {
	Key    string
	Rev    int
	Data   []byte
	Delete bool
}

// Records is durable storage, shared by all tabs. Calls take effect in order.
type Records interface {
	// Read gets the records whose keys start with prefix, in key order.
	Read(prefix string, done func([]Record, error))
	// Commit makes all the writes or none. done gets nil once they are on disk,
	// or else ErrConflict, ErrFull or ErrForbidden.
	Commit(writes []Write, done func(error))
	// Persist reports whether the browser has promised not to evict the records,
	// after asking for that promise if ask is set.
	Persist(ask bool, done func(granted bool))
	// HoldUnsaved takes the games that could not be stored. While there are any,
	// the browser asks before leaving, and the recovery screen offers them.
	HoldUnsaved(files []File)
}

// Cipher protects a file with a passphrase.
type Cipher interface {
	Encrypt(plain []byte, passphrase string, done func(sealed []byte, err error))
	// Decrypt gives ErrPassphrase if the passphrase is wrong or the data altered.
	Decrypt(sealed []byte, passphrase string, done func(plain []byte, err error))
}

// Job is long work for a Web Worker. It runs in another instance of the
// program, so it shares nothing with the app but its bytes.
type Job func(input []byte, progress func(report []byte)) ([]byte, error)

// Workers runs jobs away from the page's thread.
type Workers interface {
	// Cores is how many jobs are worth running at once.
	Cores() int
	// Run starts the named job in a worker of its own. After cancel, neither
	// callback is called.
	Run(job string, input []byte, progress func(report []byte), done func(output []byte, err error)) (cancel func())
}

// Notice is news from the browser that no element caused.
type Notice int

// The notices.
const (
	// Hidden: the tab has left the screen, and may be killed without warning.
	Hidden Notice = iota
	// RecordsChanged: another tab has committed.
	RecordsChanged
	// StatusChanged: Status has a new answer.
	StatusChanged
	// AddressChanged: the user has gone Back or Forward, or typed a fragment.
	AddressChanged
)

// Status is how the app is being run.
type Status struct {
	Version     string
	FromFile    bool // from a single file, with storage that other local files share
	Offline     bool // cached whole, so that it starts with no network
	Installed   bool
	Installable bool // Install will show the browser's own prompt
	UpdateReady bool
}

// Lifecycle is the app's own installation and updating.
type Lifecycle interface {
	Status() Status
	// Watch adds a listener for notices.
	Watch(listen func(Notice))
	// Update switches to the version that is ready, and reloads every tab.
	Update()
	Install()
}

// The failures that the app tells apart.
var (
	ErrConflict   = errors.New("the record was changed by another tab")
	ErrFull       = errors.New("the store is full")
	ErrForbidden  = errors.New("the browser does not allow this")
	ErrPassphrase = errors.New("wrong passphrase")
	ErrCancelled  = errors.New("cancelled by the user")
	ErrTooLarge   = errors.New("the file is too large")
)
