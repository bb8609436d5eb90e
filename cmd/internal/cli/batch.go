package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"

	"bundlelens/analyzers/report"
	"bundlelens/analyzers/share"
	"bundlelens/cmd/internal/explore"
	"bundlelens/cmd/internal/heap"
	"bundlelens/cmd/internal/ops"
)

var extensionOfFormat = map[string]string{formatText: ".txt", formatMarkdown: ".md", formatHTML: ".html", formatJSON: ".json", formatReply: ".txt"}

// outcome is how one input of a batch went.
type outcome struct {
	input, output string
	leading       string // a rule's id, or why there is none
	failsOn       bool
	err           error
}

// batch treats each input as its own bundle. One that is stored already is not indexed again.
type batch struct {
	*app
	library *ops.Library
	rules   ops.Rules
	options *analyzeOptions
}

func (b batch) analyze(ctx context.Context, inputs []string) error {
	o := b.options
	if o.output == "" {
		return usagef("--each needs -o with a folder for the reports")
	}
	if _, err := b.rules(); err != nil {
		return err
	}
	o.format = cmp.Or(o.format, formatMarkdown)
	if err := os.MkdirAll(o.output, 0o755); err != nil {
		return err
	}
	heap.Limit(o.memory * 3 / 4)
	outcomes, budget := planBatch(inputs, o), semaphore.NewWeighted(o.memory)
	var (
		running  sync.WaitGroup
		printing sync.Mutex
	)
	for i := range outcomes {
		cost := min(max(memoryFor(outcomes[i].input), o.memory/int64(runtime.GOMAXPROCS(0))), o.memory)
		if budget.Acquire(ctx, cost) != nil {
			break
		}
		running.Go(func() {
			defer budget.Release(cost)
			out := &outcomes[i]
			message := b.analyzeOne(ctx, out, inputs)
			printing.Lock()
			defer printing.Unlock()
			if ctx.Err() == nil {
				b.warn(message)
			}
		})
	}
	if running.Wait(); ctx.Err() != nil {
		return ctx.Err()
	}
	return b.summarize(outcomes)
}

// planBatch gives each input a report name of its own.
func planBatch(inputs []string, o *analyzeOptions) []outcome {
	outcomes, taken := make([]outcome, len(inputs)), map[string]bool{}
	for i, input := range inputs {
		absolute, _ := filepath.Abs(input) // on failure the name is ".", which will do
		name := filepath.Base(absolute)
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = filepath.Base(absolute) + "-" + strconv.Itoa(n)
		}
		taken[strings.ToLower(name)] = true
		outcomes[i] = outcome{input: input, output: filepath.Join(o.output, name+extensionOfFormat[o.format])}
	}
	return outcomes
}

// memoryFor estimates the peak of analyzing an input. It grows with the input's size, and then levels off.
func memoryFor(input string) int64 {
	const least, most = 60 << 20, 400 << 20
	if stat, err := os.Stat(input); err == nil && stat.Mode().IsRegular() {
		return min(least+30*stat.Size(), most)
	}
	return most
}

func (b batch) analyzeOne(ctx context.Context, out *outcome, all []string) (message string) {
	o := b.options
	var result share.Safe[*report.Report]
	if out.err = refuseInputs(out.output, all); out.err == nil {
		result, out.err = b.library.Analyze(ctx, []string{out.input}, b.rules, o.options())
	}
	if out.err == nil {
		out.err = o.save(out.output, result)
	}
	if out.err != nil {
		out.leading = "(could not be analyzed)"
		return out.err.Error()
	}
	out.leading, out.failsOn = "(no known cause)", o.fails(result.Value())
	if problems := result.Value().Problems(); len(problems) > 0 && problems[0].Role == report.RootCause {
		out.leading = problems[0].Rule
	} else if len(problems) > 0 {
		out.leading = "(no known cause for " + problems[0].Rule + ")"
	}
	return "wrote " + out.output
}

func (a *app) summarize(outcomes []outcome) error {
	const mostNamed = 3
	byCause, failed := map[string][]string{}, 0
	for _, out := range outcomes {
		byCause[out.leading] = append(byCause[out.leading], filepath.Base(out.input))
		if out.err != nil {
			failed++
		}
	}
	rows := [][]string{{"BUNDLES", "LEADING CAUSE", "INPUTS"}}
	for _, cause := range slices.SortedFunc(maps.Keys(byCause), func(a, b string) int { return cmp.Or(len(byCause[b])-len(byCause[a]), cmp.Compare(a, b)) }) {
		rows = append(rows, []string{strconv.Itoa(len(byCause[cause])), cause, explore.SomeOf(byCause[cause], mostNamed)})
	}
	switch err := writeTable(a.stdout, rows); {
	case failed > 0:
		return fmt.Errorf("%d of %d inputs could not be analyzed", failed, len(outcomes))
	case slices.ContainsFunc(outcomes, func(out outcome) bool { return out.failsOn }):
		return errFailOn
	default:
		return err
	}
}
