package observe

import (
	"cmp"
	"slices"
	"time"

	"bundlelens/analyzers/report"
)

// errorCounts is the number of error lines of each node in each minute.
type errorCounts map[errorMinute]int

type errorMinute struct {
	node   string
	minute int64
}

func (e errorCounts) add(minute errorMinute, count int) {
	if count > 0 {
		e[minute] += count
	}
}

// chart covers at most the last week, in at most some hundred steps, for the nodes with the most errors.
func (e errorCounts) chart(captured time.Time) report.ErrorChart {
	const week, mostSteps, mostNodes = 7 * 24 * 60, 96, 12
	chart := report.ErrorChart{Series: []report.ErrorSeries{}}
	end := captured.Unix() / 60
	start := end + 1
	for key := range e {
		if end-week < key.minute && key.minute <= end {
			start = min(start, key.minute)
		}
	}
	if captured.IsZero() || start > end {
		return chart
	}
	steps := []int64{1, 2, 5, 10, 15, 30, 60, 120}
	step := steps[slices.IndexFunc(steps, func(step int64) bool { return (end-start)/step < mostSteps })]
	start -= start % step
	chart.Start, chart.StepSeconds = time.Unix(start*60, 0).UTC(), int(step*60)
	position, totals := map[string]int{}, map[string]int{}
	for key, count := range e {
		if key.minute < start || key.minute > end {
			continue
		}
		if totals[key.node] == 0 {
			position[key.node] = len(chart.Series)
			chart.Series = append(chart.Series, report.ErrorSeries{Node: key.node, Counts: make([]int, (end-start)/step+1)})
		}
		totals[key.node] += count
		chart.Series[position[key.node]].Counts[(key.minute-start)/step] += count
	}
	slices.SortFunc(chart.Series, func(a, b report.ErrorSeries) int {
		return cmp.Or(totals[b.Node]-totals[a.Node], cmp.Compare(a.Node, b.Node))
	})
	chart.Series = chart.Series[:min(len(chart.Series), mostNodes)]
	return chart
}
