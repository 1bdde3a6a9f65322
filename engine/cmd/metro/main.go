// Command metro runs the adjudicator's engine on scripts and saved games.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"metro2019/engine/lang"
)

// command is one row of the table of commands.
type command struct {
	name string
	// usage shows its own flags and its arguments, and about says what it does.
	usage, about string
	// args is the number of its arguments.
	args int
	// setup declares the command's own flags, and returns what runs it.
	setup func(flags *flag.FlagSet) runner
}

// runner does a command's work. Its error is printed, and the exit status is 2,
// unless it is an exitStatus.
type runner func(c *call, args []string) error

// exitStatus ends the program with that status, and no message.
type exitStatus int //nolint:errname // it reads best as "return exitStatus(1)"

func (e exitStatus) Error() string { return fmt.Sprint("exit status ", int(e)) }

func commands() []command {
	return []command{
		factsCommand(),
		traceCommand(),
		postCommand(),
		firstCommand(),
		reportsCommand(),
		scriptCommand(),
		saveCommand(),
		verifyCommand(),
		rulesCommand(),
		readCommand(),
		simCommand(),
	}
}

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := &call{stdin: stdin, stdout: bufio.NewWriter(stdout), stderr: stderr}
	err := c.dispatch(args)
	if flushed := c.stdout.Flush(); err == nil {
		err = flushed
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	if err != nil {
		_, _ = fmt.Fprintln(stderr, "metro:", c.explain(err))
		return 2
	}
	return 0
}

func (c *call) dispatch(args []string) error {
	if len(args) == 0 {
		return errors.New("no command given\n\n" + help())
	}
	switch args[0] {
	case "help", "--help", "-help", "-h":
		c.println(help())
		return nil
	case "version", "--version", "-version":
		c.println("metro " + version())
		return nil
	}
	all := commands()
	i := slices.IndexFunc(all, func(cmd command) bool { return cmd.name == args[0] })
	if i < 0 {
		return fmt.Errorf("unknown command %q: see metro --help", args[0])
	}
	return c.perform(&all[i], args[1:])
}

func (c *call) perform(cmd *command, args []string) error {
	flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	rulesFile := flags.String("rules", "", "a ruleset `FILE`, or the word classic or forum, in place of the built-in Metro 2019")
	flags.Func("lang", "the language: `ru|en`", c.setLang)
	work := cmd.setup(flags)
	usage := "usage: metro " + cmd.name + " " + cmd.usage
	args, err := parseMixed(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		c.println(usage + "\n\n" + cmd.about + "\n")
		flags.SetOutput(c.stdout)
		flags.PrintDefaults()
		return nil
	case err != nil:
		return fmt.Errorf("%w\n%s", err, usage)
	case len(args) != cmd.args:
		return errors.New("wrong number of arguments\n" + usage)
	}
	if err := c.loadRules(*rulesFile); err != nil {
		return err
	}
	return work(c, args)
}

// parseMixed lets flags stand after arguments as well as before them.
func parseMixed(flags *flag.FlagSet, args []string) ([]string, error) {
	var plain []string
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return plain, err
		}
		plain, args = append(plain, flags.Arg(0)), flags.Args()[1:]
	}
}

func (c *call) setLang(code string) error {
	if c.chosen = lang.Lang(code); c.chosen != lang.RU && c.chosen != lang.EN {
		c.chosen = ""
		return errors.New("the languages are ru and en")
	}
	return nil
}

func help() string {
	var out strings.Builder
	out.WriteString("metro adjudicates forum Mafia.\n\nusage: metro COMMAND [--rules FILE] [--lang ru|en] ...\n\n")
	for _, cmd := range commands() {
		fmt.Fprintf(&out, "  metro %s %s\n      %s\n", cmd.name, cmd.usage, cmd.about)
	}
	out.WriteString("\nGAME is a script or a saved game. A file named - is standard input.\n")
	out.WriteString("See also metro COMMAND --help and metro --version.")
	return out.String()
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
