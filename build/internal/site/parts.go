// Package site builds the static site, and its forms for sharing.
package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"metro2019/build/internal/wasm"
)

// Parts is everything compiled, ready to be put together as a site or as one file.
type Parts struct {
	// Wasm is the program, packed for download.
	Wasm []byte
	// Script starts the program. Gate runs inline, before anything else.
	Script, Gate []byte
	Style        []byte

	module      []byte // the program as it runs
	decoderSize int    // of the Brotli decoder in Wasm, or 0 if it needs none
	// firstScreens is the HTML that a first visit shows until the program starts, by language.
	firstScreens map[string]string

	web     string // the directory of what ships
	loaders string // the directory of Go's own scripts
}

// App builds the desk of the checkout at root.
func App(root string) (*Parts, error) {
	p, err := Compile(root, "./app")
	if err != nil {
		return nil, err
	}
	p.firstScreens = map[string]string{}
	for _, lang := range []string{"ru", "en"} {
		cmd := exec.Command("go", "run", "./app", lang)
		cmd.Dir = root
		screen, err := output(cmd)
		if err != nil {
			return nil, err
		}
		p.firstScreens[lang] = string(screen)
	}
	return p, nil
}

// Compile builds the Go package program and the scripts and styles of the checkout at root.
func Compile(root, program string) (*Parts, error) {
	web, err := filepath.Abs(filepath.Join(root, "web"))
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(filepath.Join(web, "node_modules")); err != nil {
		return nil, fmt.Errorf("%w\nrun `npm ci` in web/, or use make", err)
	}
	loaders, err := wasm.Loaders()
	if err != nil {
		return nil, err
	}
	p := &Parts{web: web, loaders: loaders}
	if p.module, err = wasm.Compile(root, program); err != nil {
		return nil, err
	}
	p.Wasm = Gzip(p.module)
	if p.Style, err = p.styles(); err != nil {
		return nil, err
	}
	if p.Gate, err = p.bundle("js/gate.js", "--target=es2015"); err != nil {
		return nil, err
	}
	worker, err := p.bundle("js/workers/job.js")
	if err != nil {
		return nil, err
	}
	p.Script, err = p.bundle("js/main.js", define("JOB_WORKER", string(worker)))
	return p, err
}

// styles joins Pico, the shell's and the manual's styles, and css/*.css in name order.
func (p *Parts) styles() ([]byte, error) {
	own, err := fs.Glob(os.DirFS(p.web), "css/*.css")
	if err != nil {
		return nil, err
	}
	var imports strings.Builder
	for _, name := range append([]string{"node_modules/@picocss/pico/css/pico.css", "shell.css", "manual.css"}, own...) {
		fmt.Fprintf(&imports, "@import %q;\n", "./"+name)
	}
	cmd := p.esbuild("--loader=css", "--target=chrome103,firefox113,safari16.4")
	cmd.Stdin = strings.NewReader(imports.String())
	return output(cmd)
}

// bundle returns one minified script. Go's loader must match the compiler, so it comes from the toolchain.
func (p *Parts) bundle(entry string, flags ...string) ([]byte, error) {
	loader := "--alias:wasm_exec=" + filepath.Join(p.loaders, "wasm_exec.js")
	return output(p.esbuild(append([]string{entry, loader, "--format=iife", "--target=es2022"}, flags...)...))
}

func (p *Parts) esbuild(args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(p.web, "node_modules", ".bin", "esbuild"), append(args, "--bundle", "--minify")...)
	cmd.Dir = p.web
	return cmd
}

func define(name string, value any) string { return "--define:" + name + "=" + toJSON(value) }

func output(cmd *exec.Cmd) ([]byte, error) {
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", filepath.Base(cmd.Path), err, complaint.Bytes())
	}
	return out, nil
}
