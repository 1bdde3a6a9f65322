// Build makes, packs and serves the site. The Makefile runs it from the root of
// the checkout, and its output goes to build/out.
package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"metro2019/build/internal/site"
	"metro2019/build/internal/wasm"
)

const siteDir = "build/out/site"

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 1 && args[0] == "site":
		return build()
	case len(args) == 1 && args[0] == "dist":
		return dist()
	case len(args) == 2 && args[0] == "serve":
		return serve(args[1])
	case len(args) >= 2 && args[0] == "exec":
		return execute(args[1], args[2:])
	}
	return errors.New("usage: go run ./build site | dist | serve PORT | exec FILE.wasm [ARG...]")
}

func build() error {
	parts, err := site.App(".")
	if err != nil {
		return err
	}
	return writeSite(parts)
}

func writeSite(parts *site.Parts) error {
	files, err := parts.Site()
	if err != nil {
		return err
	}
	return files.Write(siteDir)
}

// dist builds the site as small as it can be, and its forms for sharing.
func dist() error {
	parts, err := site.App(".")
	if err != nil {
		return err
	}
	fmt.Println("compressing the program, which takes about a minute")
	if parts, err = parts.WithBrotli(site.BestQuality); err != nil {
		return err
	}
	if err := writeSite(parts); err != nil {
		return err
	}
	files, err := parts.Dist()
	if err != nil {
		return err
	}
	fmt.Printf("build/out/dist/%s and build/out/dist/%s\n", site.ZipName, site.SingleName)
	return files.Write("build/out/dist")
}

func serve(port string) error {
	listener, err := net.Listen("tcp", "localhost:"+port)
	if err != nil {
		return fmt.Errorf("%w\nchoose another port: make run PORT=8081", err)
	}
	if err := build(); err != nil {
		return err
	}
	_, port, _ = net.SplitHostPort(listener.Addr().String()) // for port 0, the one that was given
	fmt.Printf("Metro 2019 is at http://localhost:%s/ (Ctrl+C stops it)\n", port)
	files := http.FileServer(http.Dir(siteDir))
	server := &http.Server{
		ReadHeaderTimeout: time.Minute,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache")
			files.ServeHTTP(w, r)
		}),
	}
	return server.Serve(listener)
}

// execute runs a wasm program under Node, with its data joined as the site's is. It suits go test -exec.
func execute(path string, args []string) error {
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if module, err = wasm.JoinData(module); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	dir, err := os.MkdirTemp("", "metro-wasm")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	cmd, err := wasm.Node(dir, module, args...)
	if err != nil {
		return err
	}
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}
