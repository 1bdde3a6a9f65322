package store_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"metro2019/app/internal/host"
	"metro2019/app/internal/host/hosttest"
	"metro2019/app/internal/store"
	"metro2019/engine/textfile"
)

var metro = store.Summary{ID: "g", Title: "Metro", File: "metro.json", Turn: 2}

type tab struct {
	*store.Library

	host *hosttest.Fake
}

func start(f *hosttest.Fake) tab {
	t := tab{store.New(f), f}
	f.Settle()
	return t
}

func (t tab) another() tab { return start(t.host.NewTab()) }

func (t tab) save(data string) {
	t.Save(metro, []byte(data))
	t.host.Settle()
}

// game opens the game.
func (t tab) game() (file string) {
	t.Open("g", func(data []byte, _ error) { file = string(data) })
	t.host.Settle()
	return file
}

func (t tab) records(prefix string) []string {
	keys := slices.Sorted(maps.Keys(t.host.Disk.Records))
	return slices.DeleteFunc(keys, func(key string) bool { return !strings.HasPrefix(key, prefix) })
}

// leave puts a record on the disk, as another version might have.
func (t tab) leave(key, data string) {
	t.host.Disk.Records[key] = host.Record{Key: key, Rev: 1, Data: []byte(data)}
}

func (t tab) points() (kept []string) {
	t.Points("g", func(points []store.Point) {
		for _, p := range points {
			kept = append(kept, string(p.Why)+" "+string(p.Data))
		}
	})
	t.host.Settle()
	return kept
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestTheLastOfQuickSavesIsStored(t *testing.T) {
	a := start(hosttest.New())
	for _, data := range []string{"1", "2", "3"} {
		a.Save(metro, []byte(data))
	}
	want(t, "stored before the commit", a.Stored("g"), false)
	a.host.Settle()
	want(t, "stored", a.Stored("g"), true)
	b := a.another()
	want(t, "game", b.game(), "3")
	want(t, "card", b.Cards()[0].Summary, metro)
}

func TestDraftsOfTheFirstReleaseAreHandedOverOnce(t *testing.T) {
	a := start(hosttest.New())
	a.save("1")
	a.leave("draft/g/moves/paste", "Кот")
	a.leave("draft/g2/note", "of another game")
	var taken []string
	for range 2 {
		a.TakeDrafts("g", func(name, text string) { taken = append(taken, name+" "+text) })
	}
	a.host.Settle()
	want(t, "taken", taken, []string{"moves/paste Кот"})
	want(t, "left", a.records("draft/"), []string{"draft/g2/note"})
}

func TestTheBrowsersPromiseIsKnown(t *testing.T) {
	a := start(hosttest.New())
	for _, granted := range []bool{false, true} {
		a.host.Disk.Persistent = granted
		a.Persist(true)
		a.host.Settle()
		want(t, "persistent", a.Persistent, granted)
	}
}

func TestTwoTabsNeverOverwriteEachOther(t *testing.T) {
	a := start(hosttest.New())
	a.save("start")
	b := a.another()
	b.game()
	var refused string
	b.OnConflict = func(_ string, ours []byte) { refused = string(ours) }

	a.save("from a")
	b.Save(metro, []byte("from b"))
	b.Save(metro, []byte("from b, later"))
	b.host.Settle()
	want(t, "refused", refused, "from b, later")
	want(t, "points", b.points(), []string{"tab from b, later"})
	want(t, "trouble", b.Trouble(), nil)

	b.Peek("g", func([]byte, error) {})
	b.save("after only a look")
	want(t, "game", b.game(), "from a")

	changed := false
	a.host.Settle()
	a.OnChanged = func(string) { changed = true }
	b.save("after opening")
	a.host.Settle()
	want(t, "the other tab is told", changed, true)
	want(t, "game", a.game(), "after opening")
}

func TestAFailingStoreLosesNothing(t *testing.T) {
	a := start(hosttest.New())
	a.save("old")

	a.host.Disk.CommitErr = host.ErrFull
	a.save("new")
	a.Keep("g", 2, store.Sealed, []byte("new"))
	a.host.Advance(time.Second)
	want(t, "full", errors.Is(a.Trouble(), host.ErrFull), true)
	want(t, "game in memory", a.game(), "new")
	want(t, "points in memory", a.points(), []string{"sealed new"})
	want(t, "held", a.host.Unsaved, []host.File{{Name: "metro.json", Data: []byte("new")}})
	want(t, "on disk", a.another().game(), "old")

	a.host.Disk.CommitErr = nil
	a.Flush()
	a.host.Settle()
	want(t, "trouble", a.Trouble(), nil)
	want(t, "held", a.host.Unsaved, nil)
	want(t, "on disk", a.another().game(), "new")
}

func TestAForbiddenStoreWorksInMemory(t *testing.T) {
	f := hosttest.New()
	f.Disk.ReadErr, f.Disk.CommitErr = host.ErrForbidden, host.ErrForbidden
	a := start(f)
	want(t, "warned before any game", errors.Is(a.Trouble(), host.ErrForbidden), true)
	a.save("1")
	want(t, "games", len(a.Cards()), 1)
	want(t, "game", a.game(), "1")
}

func TestDamageIsSetAside(t *testing.T) {
	a := start(hosttest.New())
	a.save("garbage")
	a.Keep("g", 1, store.Sealed, []byte("good"))
	a.host.Settle()
	a.leave("card/g", "{")

	b := a.another()
	want(t, "a damaged card still lists its game", b.Cards()[0].ID, "g")
	b.host.Advance(time.Minute)
	b.SetAside("g", []byte(b.game()))
	b.save("good")
	want(t, "points", b.another().points(), []string{"damaged garbage", "sealed good"})
	want(t, "game", b.another().game(), "good")
}

func TestOnlyTheBinIsPurged(t *testing.T) {
	a := start(hosttest.New())
	a.save("1")
	a.Keep("g", 1, store.Sealed, []byte("1"))
	a.leave("draft/g/paste", "x")
	a.leave("tick/g/1/1", "{}")
	a.leave("ruleset/g", "{}")
	a.Save(store.Summary{ID: "g2"}, []byte("other"))
	a.host.Settle()

	a.SetDeleted("g", true)
	a.SetDeleted("g", false)
	a.Purge("g")
	a.host.Settle()
	want(t, "brought back", a.another().game(), "1")

	a.SetDeleted("g", true)
	a.host.Settle()
	a.Purge("g")
	a.host.Advance(time.Second)
	want(t, "records", a.records(""), []string{"card/g2", "erased/g", "game/g2"})
}

func TestLockedFiles(t *testing.T) {
	f := hosttest.New()
	var file string
	store.Lock(f, []byte("secret"), "ключ", func(locked []byte, _ error) { file = string(locked) })
	f.Settle()
	for _, c := range []struct {
		file, passphrase string
		err              error
	}{
		{file, "ключ", nil},
		{"\uFEFF" + strings.ReplaceAll(file+"\n", "\n", "\r\n"), "ключ", nil},
		{file, "другой", host.ErrPassphrase},
		{file + "!", "ключ", store.ErrBrokenLock},
		{strings.Replace(file, "locked 1", "locked 2", 1), "ключ", store.ErrNewerLock},
	} {
		plain, err := "", errors.New("no answer")
		read, notLocked := textfile.Read([]byte(c.file), textfile.Locked)
		store.Unlock(f, []byte(read.Text), c.passphrase, func(data []byte, e error) { plain, err = string(data), e })
		f.Settle()
		if notLocked != nil || !errors.Is(err, c.err) || (plain == "secret") != (c.err == nil) {
			t.Errorf("%q with %q: got %q, %v; want the error %v", c.file, c.passphrase, plain, err, c.err)
		}
	}
}
