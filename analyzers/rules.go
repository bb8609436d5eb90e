package analyzers

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"bundlelens/analyzers/internal/redact"
	"bundlelens/analyzers/internal/rule"
	"bundlelens/analyzers/report"
	"bundlelens/rules"
)

// Rules is a checked set of rules. It is safe for concurrent use.
type Rules struct {
	list  []*rule.Rule
	paths []string
	sum   uint64
}

// LoadRules reads the built-in rules, then those in each folder or file, which replace earlier ones with the
// same id. A fault is reported with its file and line.
func LoadRules(paths, disabled []string) (*Rules, error) {
	sources := []rule.Source{{Name: "rules", Files: rules.Builtin(), Root: ".", Vetted: true}}
	for _, path := range paths {
		switch stat, err := os.Stat(path); {
		case err != nil:
			return nil, fmt.Errorf("read rules: %w", err)
		case stat.IsDir():
			sources = append(sources, rule.Source{Name: path, Files: os.DirFS(path), Root: "."})
		default:
			sources = append(sources, rule.Source{Name: filepath.Dir(path), Files: os.DirFS(filepath.Dir(path)), Root: filepath.Base(path)})
		}
	}
	list, err := rule.Load(sources, disabled, analyzerValues())
	if err != nil {
		return nil, err
	}
	loaded := &Rules{list: list, paths: append([]string{""}, paths...)}
	for _, one := range list {
		text := one.Source
		if one.Origin == 0 { // the build fixes its text
			text = one.ID
		}
		loaded.sum = xxh3.HashStringSeed(text, loaded.sum)
	}
	return loaded, nil
}

// Sum is equal for equal sets of rules, within one build of the program.
func (r *Rules) Sum() uint64 { return r.sum }

// Rule describes a rule.
type Rule struct {
	ID         string            `json:"id"`
	Role       report.Role       `json:"role"`
	Severity   report.Severity   `json:"severity"`
	Confidence report.Confidence `json:"confidence"`
	Title      string            `json:"title"`
	Versions   string            `json:"versions"`
	References []string          `json:"references"`
	File       string            `json:"file"`
	Path       string            `json:"-"` // as given to LoadRules; "" for a built-in rule
	Source     string            `json:"-"`

	rule *rule.Rule
}

// List describes the rules, sorted by id.
func (r *Rules) List() []Rule {
	described := make([]Rule, len(r.list))
	for i, one := range r.list {
		described[i] = Rule{
			ID: one.ID, Role: one.Role, Severity: one.Severity, Confidence: one.Confidence, Title: rule.Fill(one.Title, nil), Versions: one.Versions,
			References: append([]string{}, one.References...), File: filepath.ToSlash(one.File), Path: r.paths[one.Origin], Source: one.Source,
			rule: one,
		}
	}
	return described
}

// Tests returns the examples that the rule carries.
func (r Rule) Tests() ([]RuleTest, error) {
	tests, err := r.rule.AllTests()
	described := make([]RuleTest, len(tests))
	for i, test := range tests {
		described[i] = RuleTest{Name: test.Name, Input: test.Input, Files: test.Files, rule: r.rule, test: test}
	}
	return described, err
}

// RuleTest is an example that a rule carries: pasted text, or a folder of files.
type RuleTest struct {
	Name  string
	Input string
	Files map[string]string

	rule *rule.Rule
	test rule.Test
}

// Judge returns what is wrong with the report on the test's input, or nil.
func (t RuleTest) Judge(result *report.Report) error {
	at := slices.IndexFunc(result.Findings, func(f report.Finding) bool { return f.Rule == t.rule.ID })
	if at < 0 {
		if t.test.Want == rule.WantNothing {
			return nil
		}
		return fmt.Errorf("want %s, got nothing", t.test.Want)
	}
	found, got := &result.Findings[at], rule.WantHistory
	if found.Active {
		got = string(found.Confidence)
	}
	if got != t.test.Want {
		return fmt.Errorf("want %s, got %s, from %s", t.test.Want, got, found.Evidence[0].Text)
	}
	if lead := result.Findings[0]; t.rule.Role == report.RootCause && found.Active && lead.Rule != t.rule.ID && lead.Role == report.RootCause {
		return fmt.Errorf("%s (%s) ranks above it", lead.Rule, lead.Confidence)
	}
	said := fmt.Sprint(found.Title, "\n", found.Cause, "\n", found.Fix, "\n", found.Subjects)
	for _, wanted := range t.test.Says {
		if !strings.Contains(said, wanted) {
			return fmt.Errorf("it does not say %q; its title is %q", wanted, found.Title)
		}
	}
	for _, unwanted := range t.test.Omits {
		if strings.Contains(said, unwanted) {
			return fmt.Errorf("it says %q", unwanted)
		}
	}
	if line := t.test.Line; line > 0 && !slices.ContainsFunc(found.Evidence, func(e report.Evidence) bool { return e.Line <= line && line <= e.EndLine }) {
		return fmt.Errorf("want evidence at line %d, got line %d", line, found.Evidence[0].Line)
	}
	return nil
}

// NewRule writes a rule file, with its tests, for a log line or for the pattern of an unexplained error.
// Secrets in the line are masked first, since rules get shared.
func NewRule(id, line string) (string, error) {
	return rule.Scaffold(id, strings.ReplaceAll(redact.New(redact.Options{}).Text(line), "[masked]", "*"))
}

// RuleSchema returns the JSON Schema of a rule file.
func RuleSchema() []byte { return []byte(rules.Schema()) }
