package replay

import (
	"cmp"
	"slices"
	"strings"

	"bundlelens/analyzers/report"
)

// Comparison is what a decision keeps of its candidates, which may be all nodes for each of thousands of objects.
// It is zero where there is nothing to choose from.
type Comparison struct {
	table     *report.Decision
	fitting   *Candidate // the first that passes every check
	undecided bool       // some candidate fails no check
	nearest   []Check    // one of each name, from the candidates that fail fewest
}

// Compare sums up the candidates of a decision.
func Compare(candidates []Candidate) Comparison {
	if len(candidates) == 0 {
		return Comparison{}
	}
	c := Comparison{table: tableOf(candidates), nearest: nearestFailures(candidates)}
	c.undecided = slices.ContainsFunc(candidates, func(candidate Candidate) bool { return candidate.failures() == 0 })
	if at := slices.IndexFunc(candidates, Candidate.passes); at >= 0 {
		c.fitting = new(candidates[at])
	}
	return c
}

func (c Candidate) passes() bool {
	return !slices.ContainsFunc(c.Checks, func(check Check) bool { return check.Outcome != Pass })
}

func (c Candidate) failures() int {
	count := 0
	for _, check := range c.Checks {
		if check.Outcome == Fail {
			count++
		}
	}
	return count
}

func nearestFailures(candidates []Candidate) []Check {
	var nearest []Check
	fewest := 0
	for _, candidate := range candidates {
		failures := candidate.failures()
		if failures == 0 || fewest > 0 && failures > fewest {
			continue
		}
		if failures != fewest {
			nearest, fewest = nil, failures
		}
		for _, check := range candidate.Checks {
			if check.Outcome == Fail && !slices.ContainsFunc(nearest, func(known Check) bool { return known.Name == check.Name }) {
				nearest = append(nearest, check)
			}
		}
	}
	return nearest
}

// tableOf folds the candidates that are out for equal reasons, and puts the nearest first.
func tableOf(candidates []Candidate) *report.Decision {
	const mostRows, mostNames = 6, 3
	table, rowOf := &report.Decision{Candidates: candidates[0].Key.Kind.Name}, map[string]int{}
	var (
		rows []report.DecisionRow
		why  []string
	)
	for _, candidate := range candidates {
		why = candidate.appendWhy(why[:0])
		key := strings.Join(why, "\n")
		at, known := rowOf[key]
		if !known {
			at, rows = len(rows), append(rows, report.DecisionRow{Why: slices.Clone(why)})
			rowOf[key] = at
		}
		row := &rows[at]
		if row.Count++; row.Count <= mostNames {
			row.Names = append(row.Names, candidate.Key.Name)
		}
	}
	slices.SortStableFunc(rows, func(a, b report.DecisionRow) int { return cmp.Or(len(a.Why)-len(b.Why), b.Count-a.Count) })
	shown := min(len(rows), mostRows)
	for _, row := range rows[shown:] {
		table.More += row.Count
	}
	table.Rows = slices.Clone(rows[:shown]) // so that the others can be freed
	return table
}

func (c Candidate) appendWhy(why []string) []string {
	for _, check := range c.Checks {
		if check.Outcome == Fail {
			why = append(why, cmp.Or(check.Detail, check.Name))
		}
	}
	if c.failures() > 0 {
		return why
	}
	if at := slices.IndexFunc(c.Checks, func(check Check) bool { return check.Outcome == Unknown }); at >= 0 {
		return append(why, cmp.Or(c.Checks[at].Detail, "the bundle does not show why"))
	}
	return append(why, "nothing: it fits")
}
