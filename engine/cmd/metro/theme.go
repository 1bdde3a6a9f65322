package main

import (
	"errors"
	"fmt"

	"metro2019/engine/post/theme"
	"metro2019/engine/textfile"
)

// loadTheme reads the value of --theme: a built-in theme's name, or a file's.
func (c *call) loadTheme(name string) error {
	if c.theme = theme.Named(name); c.theme != nil || name == "" {
		return nil
	}
	file, err := c.readText(name, textfile.Theme)
	if err != nil {
		return fmt.Errorf("--theme takes metro, plain or a theme's file: %w", err)
	}
	if c.theme, err = theme.Load(file.Text); err != nil {
		return errors.New(name + ": " + c.explain(err))
	}
	for _, warning := range c.theme.Warnings() {
		c.warn("%s: %s", name, warning.In(c.errorLang()))
	}
	return nil
}
