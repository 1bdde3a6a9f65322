//go:build browsers && linux

package e2e

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAnEveningInFirefox(t *testing.T) {
	firefox := startFirefox(t)
	startGame(t, firefox.tab(), firefox.tab()).firstEvening("Бандиты", "Hex42", "Sputnik")
}

// Marionette itself switches off updates, telemetry, Safe Browsing and the like.
var firefoxPrefs = params{
	"marionette.port": 0, // any free one

	// These answer the prompts of storage.persist() and clipboard.read().
	"dom.storageManager.prompt.testing":       true,
	"dom.storageManager.prompt.testing.allow": true,
	"dom.events.testing.asyncClipboard":       true,

	"network.dns.disabled":                   true,
	"network.proxy.type":                     0,
	"network.captive-portal-service.enabled": false,
	"network.connectivity-service.enabled":   false,
	"dom.push.connection.enabled":            false,
	"services.settings.server":               "data:,#remote-settings-dummy/v1",
}

// startFirefox drives Firefox through Marionette, which it has built in: Debian has no geckodriver.
func startFirefox(tb testing.TB) *session {
	tb.Helper()
	profile := tb.TempDir()
	var prefs strings.Builder
	for name, value := range firefoxPrefs {
		prefs.WriteString(js("user_pref(%s, %s);\n", name, value))
	}
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(prefs.String()), 0o600); err != nil {
		tb.Fatal(err)
	}
	firefox := exec.Command(cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"), "--marionette", "--no-remote", "--profile", profile)
	launch(tb, profile, firefox, "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1")

	conn := whenReady(tb, func() (net.Conn, error) {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err != nil {
			return nil, err
		}
		return net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	})
	tb.Cleanup(func() { _ = conn.Close() })
	m := marionette{conn, bufio.NewReader(conn)}
	must(m.receive())(tb) // a greeting
	must(m.call(command{marionette: "WebDriver:NewSession"}, params{}))(tb)
	return &session{t: tb, call: m.call}
}

// marionette is a connection that carries packets of the form "LENGTH:JSON".
type marionette struct {
	conn net.Conn
	in   *bufio.Reader
}

func (m marionette) call(c command, args params) (json.RawMessage, error) {
	request := js("[0, 1, %s, %s]", c.marionette, args)
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(request), request); err != nil {
		return nil, err
	}
	packet, err := m.receive()
	if err != nil {
		return nil, err
	}
	var reply [4]json.RawMessage // its kind, its number, an error and a result
	if err := json.Unmarshal(packet, &reply); err != nil {
		return nil, err
	}
	if string(reply[2]) != "null" {
		return nil, fmt.Errorf("%s: %s", c.marionette, reply[2])
	}
	// A result that is not an object of the protocol's own comes wrapped.
	var wrapped struct{ Value json.RawMessage }
	if err := json.Unmarshal(reply[3], &wrapped); err != nil || wrapped.Value != nil {
		return wrapped.Value, err
	}
	return reply[3], nil
}

func (m marionette) receive() ([]byte, error) {
	if err := m.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	var length int
	if _, err := fmt.Fscanf(m.in, "%d:", &length); err != nil {
		return nil, err
	}
	packet := make([]byte, length)
	_, err := io.ReadFull(m.in, packet)
	return packet, err
}
