package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"metro2019/engine/lang"
	"metro2019/engine/post"
	"metro2019/engine/post/theme"
	"metro2019/engine/rules"
	"metro2019/engine/textfile"
)

// call is one run of a command: its streams and the flags that all commands share.
type call struct {
	stdin  io.Reader
	stdout *bufio.Writer
	stderr io.Writer
	// rules are those of --rules, or the built-in ones.
	rules *rules.Ruleset
	// rulesGiven is set if there was a --rules.
	rulesGiven bool
	// chosen is the language of --lang, or empty.
	chosen    lang.Lang
	stdinRead bool
	// theme is that of --theme, or nil.
	theme *theme.Theme
}

// lang is the language of posts and reports: Russian, unless another is chosen.
func (c *call) lang() lang.Lang { return cmp.Or(c.chosen, lang.RU) }

// println writes a line of output. A failed write is reported when the output is flushed.
func (c *call) println(line string) { _, _ = c.stdout.WriteString(line + "\n") }

// warn writes a line to standard error, where a failure has nobody to be told of it.
func (c *call) warn(format string, args ...any) {
	_, _ = fmt.Fprintf(c.stderr, "metro: "+format+"\n", args...)
}

// maxFile is a little more than any reader accepts, so that each can refuse in its own words.
const maxFile = 21 << 20

// readFile returns a file's bytes, or standard input's for "-".
func (c *call) readFile(name string) ([]byte, error) {
	source := c.stdin
	switch {
	case name != "-":
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		source = file
	case c.stdinRead:
		return nil, errors.New("only one file can be standard input")
	default:
		c.stdinRead = true
	}
	data, err := io.ReadAll(io.LimitReader(source, maxFile+1))
	if len(data) > maxFile {
		return nil, fmt.Errorf("%s is too large: the limit is 20 MB", name)
	}
	return data, err
}

// readText reads a file of one of the wanted kinds.
func (c *call) readText(name string, wanted textfile.Kind, or ...textfile.Kind) (textfile.File, error) {
	data, err := c.readFile(name)
	if err != nil {
		return textfile.File{}, err
	}
	file, err := textfile.Read(data, wanted, or...)
	if err != nil {
		return file, errors.New(name + ": " + c.explain(err))
	}
	return file, nil
}

func (c *call) loadRules(name string) error {
	c.rulesGiven = name != ""
	switch name {
	case "":
		c.rules = rules.Metro()
		return nil
	case "classic":
		c.rules = rules.Classic()
		return nil
	case "forum":
		c.rules = rules.Forum()
		return nil
	}
	file, err := c.readText(name, textfile.Ruleset)
	if err != nil {
		return err
	}
	if c.rules, err = rules.Load([]byte(file.Text)); err != nil {
		return errors.New(name + ": " + post.New(c.errorLang(), rules.Metro(), nil).Error(err))
	}
	return nil
}

// worded is an error that has its sentence in each language.
type worded interface {
	error
	In(l lang.Lang) string
}

// errorLang is English, like the rest of the command line, unless --lang asks for Russian.
func (c *call) errorLang() lang.Lang { return cmp.Or(c.chosen, lang.EN) }

func (c *call) explain(err error) string {
	if w, ok := errors.AsType[worded](err); ok {
		return w.In(c.errorLang())
	}
	return err.Error()
}
