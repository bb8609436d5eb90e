// Package rule loads and checks rule files. docs/rules.md describes their format.
package rule

import (
	"slices"

	"bundlelens/analyzers/internal/match"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/report"
	"bundlelens/index/model"
)

// Analyzers maps what a check may name as its analyzer to the values that it supplies; nil stands for any.
type Analyzers map[string][]string

// Rule is one file of the knowledge base.
type Rule struct {
	ID           string               `yaml:"id"`
	Role         report.Role          `yaml:"role"`
	Severity     report.Severity      `yaml:"severity"`
	Confidence   report.Confidence    `yaml:"confidence"`
	Fallback     bool                 `yaml:"fallback"`
	Definite     bool                 `yaml:"definite"`
	Stopgap      bool                 `yaml:"stopgap"`
	Title        string               `yaml:"title"`
	Cause        string               `yaml:"cause"`
	Fix          []Step               `yaml:"fix"`
	Alternatives []report.Alternative `yaml:"alternatives"`
	Versions     string               `yaml:"versions"`
	Affects      Wanted               `yaml:"affects"`
	FixedIn      map[string]Names     `yaml:"fixed_in"`
	References   []string             `yaml:"references"`
	Match        []*Check             `yaml:"match"`
	Confirm      []*Check             `yaml:"confirm"`
	Support      []*Check             `yaml:"support"`
	Unless       []*Check             `yaml:"unless"`
	Recovered    []string             `yaml:"recovered"`
	Explains     []string             `yaml:"explains"`
	Reach        reason.Reach         `yaml:"reach"`
	Per          []string             `yaml:"per"`
	Tests        []Test               `yaml:"tests"`

	File       string   `yaml:"-"`
	Origin     int      `yaml:"-"` // index of the source that it came from
	Source     string   `yaml:"-"`
	Recoveries []*Check `yaml:"-"` // Recovered, compiled
}

// Check is one way to look at a bundle.
type Check struct {
	Text       string            `yaml:"text"`
	Error      string            `yaml:"error"`
	Lines      int               `yaml:"lines"`
	Not        string            `yaml:"not"`
	Component  []string          `yaml:"component"`
	Object     string            `yaml:"object"`
	Where      string            `yaml:"where"`
	Values     map[string]string `yaml:"values"`
	Facts      Wanted            `yaml:"facts"`
	Analyzer   string            `yaml:"analyzer"`
	Confidence report.Confidence `yaml:"confidence"`
	Title      string            `yaml:"title"`
	With       []*Check          `yaml:"with"`
	Same       string            `yaml:"same"`

	Pattern *match.Pattern `yaml:"-"`
	Failure *match.Pattern `yaml:"-"` // Error, compiled; nil for OtherError
	Kind    model.Kind     `yaml:"-"`
}

// Test is an example with the outcome that the rule must give.
type Test struct {
	Name  string            `yaml:"name"`
	Input string            `yaml:"input"`
	Files map[string]string `yaml:"files"`
	Want  string            `yaml:"want"`
	Says  []string          `yaml:"says"`
	Omits []string          `yaml:"omits"`
	Line  int               `yaml:"line"`
}

// What a test may want, beside a confidence.
const (
	WantHistory = "history"
	WantNothing = "nothing"
)

// Checks returns all checks of the rule, at any depth.
func (r *Rule) Checks() []*Check {
	all := slices.Concat(r.Match, r.Confirm, r.Support, r.Unless, r.Recoveries)
	for _, check := range r.Match {
		all = append(all, check.With...)
	}
	return all
}
