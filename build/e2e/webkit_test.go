//go:build browsers && linux

package e2e

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"testing"
)

// The paste button is left out: WebKit then shows a menu of its own, which WebDriver cannot press.
func TestAnEveningInWebKit(t *testing.T) {
	webKit := startWebKit(t)
	startGame(t, webKit.tab(), webKit.tab()).firstEvening()
}

// startWebKit drives WebKitGTK's MiniBrowser, which makes no requests of its own.
func startWebKit(tb testing.TB) *session {
	tb.Helper()
	port := freePort(tb)
	launch(tb, tb.TempDir(), exec.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+port),
		"WEBKIT_DISABLE_COMPOSITING_MODE=1")

	address := "http://127.0.0.1:" + port
	whenReady(tb, func() (json.RawMessage, error) {
		return callOverHTTP(address, command{method: "GET", path: "/status"}, nil)
	})
	reply := must(callOverHTTP(address, command{method: "POST", path: "/session"}, params{"capabilities": params{}}))(tb)
	var started struct{ SessionID string }
	if err := json.Unmarshal(reply, &started); err != nil {
		tb.Fatal(err)
	}
	return &session{t: tb, call: func(c command, args params) (json.RawMessage, error) {
		return callOverHTTP(address+"/session/"+started.SessionID, c, args)
	}}
}

func freePort(tb testing.TB) string {
	tb.Helper()
	listener := must(net.Listen("tcp", "127.0.0.1:0"))(tb)
	defer listener.Close()
	_, port, _ := strings.Cut(listener.Addr().String(), ":")
	return port
}

func callOverHTTP(address string, c command, args params) (json.RawMessage, error) {
	request, err := http.NewRequest(c.method, address+c.path, strings.NewReader(js("%s", args)))
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", c.path, reply.Value)
	}
	return reply.Value, nil
}
