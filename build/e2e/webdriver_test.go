//go:build browsers && linux

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// command is one of WebDriver's, as HTTP names it and as Firefox's Marionette does.
type command struct{ method, path, marionette string }

var (
	newWindow      = command{"POST", "/window/new", "WebDriver:NewWindow"}
	switchToWindow = command{"POST", "/window", "WebDriver:SwitchToWindow"}
	navigate       = command{"POST", "/url", "WebDriver:Navigate"}
	executeScript  = command{"POST", "/execute/sync", "WebDriver:ExecuteScript"}
	performActions = command{"POST", "/actions", "WebDriver:PerformActions"}
)

// session is a running browser that takes WebDriver's commands.
type session struct {
	t     testing.TB
	call  func(c command, args params) (json.RawMessage, error)
	front string // the handle of the tab that commands go to
}

// remoteTab is the driver of one of a session's tabs.
type remoteTab struct {
	*session

	handle string
	window *window
}

// tab opens a window, because WebKit never shows a tab that it is told to switch to.
func (s *session) tab() *window {
	s.t.Helper()
	var opened struct{ Handle string }
	if err := json.Unmarshal(must(s.call(newWindow, params{"type": "window"}))(s.t), &opened); err != nil {
		s.t.Fatal(err)
	}
	tab := &remoteTab{session: s, handle: opened.Handle}
	tab.window = &window{driver: tab, t: s.t}
	return tab.window
}

// send switches to the tab first, if the last command went to another.
func (r *remoteTab) send(c command, args params) (json.RawMessage, error) {
	if r.front != r.handle {
		if _, err := r.call(switchToWindow, params{"handle": r.handle}); err != nil {
			return nil, err
		}
		r.front = r.handle
	}
	return r.call(c, args)
}

func (r *remoteTab) visit(address string) {
	r.t.Helper()
	must(r.send(navigate, params{"url": address}))(r.t)
	must(r.send(executeScript, params{"script": probeSource(r.t), "args": []any{}}))(r.t)
	r.window.settle()
}

func (r *remoteTab) script(expression string) ([]byte, error) {
	return r.send(executeScript, params{"script": "return " + expression, "args": []any{}})
}

// clickAt pauses first. Two quicker clicks make a double click, whose second half the desk drops.
func (r *remoteTab) clickAt(x, y float64) {
	r.t.Helper()
	r.perform("pointer", params{"type": "pointerMove", "x": int(x), "y": int(y), "duration": 0}, params{"type": "pause", "duration": 450},
		params{"type": "pointerDown", "button": 0}, params{"type": "pointerUp", "button": 0})
}

func (r *remoteTab) control(letter string) {
	r.t.Helper()
	const controlKey = "\uE009"
	r.perform("key", params{"type": "keyDown", "value": controlKey}, params{"type": "keyDown", "value": letter},
		params{"type": "keyUp", "value": letter}, params{"type": "keyUp", "value": controlKey})
}

func (r *remoteTab) perform(device string, actions ...params) {
	r.t.Helper()
	must(r.send(performActions, params{"actions": []params{{"id": device, "type": device, "actions": actions}}}))(r.t)
}

// launch starts a browser or its driver in a home of its own, on the X display and in Moscow.
// It and its children end with the test.
func launch(tb testing.TB, home string, cmd *exec.Cmd, env ...string) {
	tb.Helper()
	if os.Getenv("DISPLAY") == "" {
		tb.Fatal("no X display: run this test with make test-other-browsers")
	}
	log := must(os.Create(filepath.Join(home, "output")))(tb)
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = log, log, &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	cmd.Env = append([]string{"HOME=" + home, "TZ=Europe/Moscow", "LANG=C.UTF-8", "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:"}, env...)
	for _, name := range []string{"PATH", "DISPLAY", "XAUTHORITY"} {
		cmd.Env = append(cmd.Env, name+"="+os.Getenv(name))
	}
	if err := cmd.Start(); err != nil {
		tb.Fatalf("%v: make test-other-browsers installs it", err)
	}
	tb.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have crashed
		_ = cmd.Wait()                                      // and now it has been killed
		_ = log.Close()
		if tb.Failed() {
			tb.Logf("%s printed:\n%.4000s", cmd.Path, must(os.ReadFile(log.Name()))(tb))
		}
	})
}

// whenReady tries something until the browser has started far enough for it.
func whenReady[T any](tb testing.TB, try func() (T, error)) T {
	tb.Helper()
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		if value, err := try(); err == nil || time.Since(start) > patience {
			return must(value, err)(tb)
		}
	}
}
