//go:build !js

// Built natively, app prints the page of a first visit, in the language that its
// argument names. The build puts that into index.html.
package main

import (
	"log"
	"os"

	"metro2019/app/internal/host/hosttest"
	"metro2019/app/internal/shell"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./app ru|en")
	}
	browser := hosttest.New()
	browser.SetLang(os.Args[1])
	app := shell.New(browser)
	browser.Settle()
	if err := app.View().Render(os.Stdout); err != nil {
		log.Fatal(err)
	}
}
