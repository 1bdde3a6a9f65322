// Package wasm builds Go programs for the browser, and runs them under Node.
package wasm

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// inlined are the packages that keep inlining, which would add a fifth to the download if all did:
// those that everything calls. The rules and the bots would add 100 kB, for quicker simulations.
var inlined = []string{
	"runtime", "internal/...", "sync/...", "math/...", "unicode/...", "crypto/...", "hash/...",
	"bytes", "strings", "slices", "maps", "cmp", "iter",
	"metro2019/engine/play",
}

// Compile builds a Go program of the module at root, for the smallest download.
func Compile(root, program string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "metro-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	name := filepath.Join(dir, "app.wasm")
	// Without the VCS stamp, a commit that changes no code offers no update.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", name}
	args = append(args, "-gcflags=all=-l")
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=") // the last match wins
	}
	cmd := exec.Command("go", append(args, program)...)
	cmd.Dir, cmd.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build %s: %w\n%s", program, err, out)
	}
	module, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return JoinData(module)
}

// Loaders returns the folder of the scripts with which this Go's programs are started.
func Loaders() (string, error) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("go env GOROOT: %w", err)
	}
	return filepath.Join(string(bytes.TrimSpace(goroot)), "lib", "wasm"), nil
}

// Node saves a module in dir, and returns the command that runs it under Node.
func Node(dir string, module []byte, args ...string) (*exec.Cmd, error) {
	loaders, err := Loaders()
	if err != nil {
		return nil, err
	}
	name := filepath.Join(dir, "program.wasm")
	if err := os.WriteFile(name, module, 0o600); err != nil {
		return nil, err
	}
	loader := filepath.Join(loaders, "wasm_exec_node.js")
	cmd := exec.Command("node", append([]string{"--stack-size=8192", loader, name}, args...)...)
	// A few kilobytes of environment are enough to abort a wasm program.
	cmd.Env = []string{"PATH=" + os.Getenv("PATH")}
	return cmd, nil
}
