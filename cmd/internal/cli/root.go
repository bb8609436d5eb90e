// Package cli is the command line: it parses flags, calls ops, and renders the result with an exit code.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"bundlelens/analyzers/report"
	"bundlelens/analyzers/share"
	"bundlelens/cmd/internal/ops"
)

// The exit codes are part of the contract.
const (
	exitDone        = 0
	exitFailed      = 1
	exitUsage       = 2
	exitFailOn      = 3
	exitInterrupted = 130
)

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

var errFailOn = errors.New("--fail-on was met")

// app is what every command shares.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	pager          *pager // nil unless it is stdout
}

// Main runs the process's command line and returns its exit code.
func Main(ctx context.Context) int {
	// A reader that stops early, as head does, then shows as an error that can be passed over.
	signal.Ignore(syscall.SIGPIPE)
	stdout := &watchedFile{file: os.Stdout}
	a := &app{stdin: os.Stdin, stdout: stdout, stderr: os.Stderr}
	stdout.exitIfStuck(ctx, a.warn)
	return a.run(ctx, os.Args[0], os.Args[1:])
}

func (a *app) run(ctx context.Context, program string, args []string) int {
	root, started := a.rootCommand(program), false
	root.PersistentPreRun = func(command *cobra.Command, _ []string) {
		started = true
		if unpaged, _ := command.Flags().GetBool("no-pager"); !unpaged && command.Annotations[neverPaged] == "" {
			a.page()
		}
	}
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	a.endPaging()
	switch {
	case err == nil || errors.Is(err, syscall.EPIPE):
		return exitDone
	case ctx.Err() != nil:
		a.warn("interrupted")
		return exitInterrupted
	case errors.Is(err, errFailOn):
		return exitFailOn
	}
	a.warn(err.Error())
	if !started || errors.As(err, new(usageError)) || ops.IsBadRequest(err) {
		fmt.Fprintf(a.stderr, "Run '%s --help' for usage.\n", command.CommandPath())
		return exitUsage
	}
	return exitFailed
}

// warn writes to stderr. The message may quote a bundle.
func (a *app) warn(message string) { a.tell(share.Message(message)) }

func (a *app) tell(message share.Safe[string]) {
	out := a.stderr
	if a.pager != nil && a.pager.begun() && isTerminal(a.stderr) {
		out = a.pager // or else it would come before the output, or under the pager
	}
	for i, line := range strings.Split(strings.TrimSpace(message.Value()), "\n") {
		if i == 0 {
			line = "bundlelens: " + line
		}
		fmt.Fprintln(out, report.Printable(line))
	}
}

func (a *app) rootCommand(program string) *cobra.Command {
	root := &cobra.Command{
		Use:   "bundlelens",
		Short: "Find the root cause in a Kubernetes support bundle",
		Long: `bundlelens unpacks a support bundle or pasted logs into a searchable local index, matches known
failures, and writes a root-cause report that is safe to attach to an issue. It works offline.

Exit codes: 0 done, 1 failed, 2 usage, 3 --fail-on was met or a check failed, 130 interrupted.`,
		Example: `  bundlelens analyze supportbundle.zip
  kubectl describe pod web-0 | bundlelens analyze -
  bundlelens search '"not a shared mount"'`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	if strings.HasPrefix(filepath.Base(program), "kubectl-") {
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl bundlelens"}
	}
	root.PersistentFlags().Bool("no-pager", false, "do not send long output on a terminal through $PAGER")
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Diagnose:", []*cobra.Command{a.analyzeCommand(), a.reportCommand(), a.diffCommand(), a.storageCommand(), a.checkCommand(), a.redactCommand(), a.rulesCommand()}},
		{"Investigate:", []*cobra.Command{a.searchCommand(), a.showCommand(), a.logsCommand(), a.getCommand(), a.describeCommand(), a.inspectCommand(), a.timelineCommand(), a.serveCommand(), a.mcpCommand()}},
		{"Library:", []*cobra.Command{a.listCommand(), a.removeCommand(), a.pruneCommand()}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, command := range group.commands {
			command.GroupID = group.title
			if command.Flags().Lookup("namespace") != nil {
				_ = command.RegisterFlagCompletionFunc("namespace", completeNamespaces) // the flag exists
			}
			root.AddCommand(command)
		}
	}
	root.AddCommand(a.versionCommand(), collectingTopic())
	addCompletionExamples(root)
	return root
}

func addCompletionExamples(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Example = "  bundlelens help search"
		case "completion":
			command.Example = "  source <(bundlelens completion bash)"
			for _, shell := range command.Commands() {
				shell.Example = "  bundlelens completion " + shell.Name() + " > bundlelens." + shell.Name()
			}
		}
	}
}
