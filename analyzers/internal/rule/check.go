package rule

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"bundlelens/analyzers/internal/expr"
	"bundlelens/analyzers/internal/match"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/report"
)

var validID = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// SubjectValues are the values that are filled in without a capture.
var SubjectValues = []string{"node", "namespace", "pod", "container", "pvc", "volume", "name", "kind", "nodes", "pods", "pvcs", "volumes", "names"}

// checker keeps the first fault, so that the checks can read as a list.
type checker struct {
	*Rule
	analyzers Analyzers
	values    map[string]bool
	anyValue  bool // a Go analyzer supplies values that the file does not declare
	err       error
}

func (c *checker) need(ok bool, message string, at ...any) {
	if !ok {
		c.note(errors.New(message), at...)
	}
}

func (c *checker) note(err error, at ...any) {
	if err != nil && c.err == nil {
		c.err = c.fault(err, at...)
	}
}

func oneOf[T ~string](c *checker, value T, allowed []T, at ...any) {
	if !slices.Contains(allowed, value) {
		c.note(fmt.Errorf("%v is %q, and must be one of %v", at[len(at)-1], value, allowed), at...)
	}
}

var confidences = []report.Confidence{report.Confirmed, report.Likely, report.Possible}

// check validates the rule and compiles its patterns.
func (r *Rule) check(analyzers Analyzers) error {
	c := &checker{Rule: r, analyzers: analyzers, values: map[string]bool{}}
	c.need(validID.MatchString(r.ID), "id must be lower-case words joined by -", "id")
	oneOf(c, r.Role, []report.Role{report.RootCause, report.Symptom, report.Advisory, report.Noise}, "role")
	oneOf(c, r.Severity, []report.Severity{report.Critical, report.Error, report.Warning, report.Info}, "severity")
	oneOf(c, r.Confidence, confidences, "confidence")
	oneOf(c, r.Reach, []reason.Reach{reason.ReachSubject, reason.ReachNode, reason.ReachCluster}, "reach")
	c.need(r.Title != "", "a rule needs a title", "title")
	c.need(r.Cause != "", "a rule needs a cause", "cause")
	c.need(len(r.Fix) > 0 || r.Role == report.Noise, "a rule needs a fix", "fix")
	c.need(len(r.Match) > 0, "a rule needs something to match", "match")
	c.need(r.Role != report.RootCause || r.Confidence != report.Possible || len(r.Alternatives) > 0,
		"a possible root cause needs alternatives", "confidence")
	for i, reference := range r.References {
		c.need(strings.HasPrefix(reference, "https://") || strings.HasPrefix(reference, "http://"), "a reference is a URL", "references", i)
	}
	if r.eachCheck(c.checkOne); c.err != nil {
		return c.err
	}
	for i, text := range r.Recovered {
		pattern, err := match.Compile(text, "", 0)
		c.note(err, "recovered", i)
		r.Recoveries = append(r.Recoveries, recovery(text))
		r.Recoveries[i].Pattern = pattern
	}
	c.checkWording()
	c.checkExpressions()
	c.checkReleases()
	c.checkTests()
	return c.err
}

func recovery(text string) *Check { return &Check{Text: text, Same: "file"} }

// eachCheck visits the checks with their paths in the file.
func (r *Rule) eachCheck(visit func(check *Check, at []any)) {
	for i, check := range r.Match {
		if visit(check, []any{"match", i}); check != nil {
			for j, nested := range check.With {
				visit(nested, []any{"match", i, "with", j})
			}
		}
	}
	for list, checks := range [][]*Check{r.Confirm, r.Support, r.Unless} {
		for i, check := range checks {
			visit(check, []any{[]string{"confirm", "support", "unless"}[list], i})
		}
	}
}

func under(at []any, key string) []any { return append(slices.Clip(at), key) }

func (c *checker) checkOne(check *Check, at []any) {
	if check == nil {
		c.need(false, "a check is empty", at...)
		return
	}
	sorts := slices.DeleteFunc([]bool{check.Text != "", check.Error != "", check.Object != "", len(check.Facts) > 0, check.Analyzer != ""}, func(is bool) bool { return !is })
	raises := len(at) == 2 && at[0] == "match"
	c.need(len(sorts) == 1, "a check has exactly one of text, error, object, facts and analyzer", at...)
	c.need(check.Text != "" || check.Lines == 0 && (check.Error != "" || check.Not == "" && check.Component == nil), "lines, not and component go with text", at...)
	c.need(check.Object != "" || check.Where == "" && check.Values == nil, "where and values go with object", at...)
	c.need(raises || check.Confidence == "" && check.With == nil, "confidence and with belong in match", at...)
	c.need(raises || check.Title == "", "title belongs in match", at...)
	c.need(!raises || check.Same == "", "same belongs in with, confirm, support and unless", at...)
	if check.Confidence != "" {
		oneOf(c, check.Confidence, confidences, under(at, "confidence")...)
	}
	switch {
	case check.Text != "":
		check.Pattern = c.capturing(check.Text, check, under(at, "text"))
	case check.Error != "":
		c.checkError(check, raises, at)
	case check.Object != "":
		check.Kind = expr.ParseKind(check.Object)
		for name := range check.Values {
			c.values[name] = true
		}
	case check.Analyzer != "":
		supplied, exists := c.analyzers[check.Analyzer]
		c.anyValue = c.anyValue || supplied == nil
		for _, name := range supplied {
			c.values[name] = true
		}
		c.need(exists, "there is no analyzer "+check.Analyzer, under(at, "analyzer")...)
	case check.Facts != nil:
		c.values["subject"], c.values["value"] = true, true
	}
}

// capturing compiles a check's pattern, and makes its captures known.
func (c *checker) capturing(text string, check *Check, at []any) *match.Pattern {
	pattern, err := match.Compile(text, check.Not, check.Lines)
	if c.note(err, at...); err != nil {
		return nil
	}
	for _, name := range pattern.Names() {
		c.values[name] = true
	}
	return pattern
}

func (c *checker) known(name string) bool {
	return c.anyValue || c.values[name] || slices.Contains(SubjectValues, name) || slices.Contains(c.Per, strings.TrimSuffix(name, "s")) && !slices.Contains(c.Per, name)
}

func (c *checker) checkWording() {
	wording := func(text string, at ...any) {
		if !strings.Contains(text, "{{") {
			return
		}
		for _, groups := range placeholder.FindAllStringSubmatch(text, -1) {
			c.need(c.known(groups[1]) || groups[1] == "end", "nothing captures {{"+groups[1]+"}}", at...)
		}
	}
	wording(c.Title, "title")
	wording(c.Cause, "cause")
	c.checkSteps(wording)
	for i, alternative := range c.Alternatives {
		c.need(alternative.Cause != "" && alternative.Check != "", "an alternative needs a cause and a check", "alternatives", i)
		wording(alternative.Cause+alternative.Check, "alternatives", i)
	}
	for i, name := range c.Per {
		c.need(c.known(name), "nothing captures "+name, "per", i)
	}
	c.eachCheck(func(check *Check, at []any) {
		wording(check.Title, under(at, "title")...)
		c.need(slices.Contains([]string{"", "file", "subject"}, check.Same) || c.known(check.Same),
			"same is file, node, subject or the name of a value", under(at, "same")...)
	})
}

func (c *checker) checkTests() {
	var fires, misses bool
	for i, test := range c.Tests {
		c.need(test.Name != "", "a test needs a name", "tests", i)
		c.need((test.Input == "") != (len(test.Files) == 0), "a test has either input or files", "tests", i)
		oneOf(c, test.Want, []string{"confirmed", "likely", "possible", WantHistory, WantNothing}, "tests", i, "want")
		for name := range test.Files {
			c.need(fs.ValidPath(name) && !strings.Contains(name, `\`), "a test's file needs a relative path without ..", "tests", i, "files")
		}
		fires, misses = fires || test.Want != WantNothing, misses || test.Want == WantNothing
	}
	c.need(fires && misses, "a rule needs a test that fires and one that wants nothing", "tests")
}

func (c *checker) checkExpressions() {
	wanted := func(facts Wanted, at ...any) {
		for _, name := range slices.Sorted(maps.Keys(facts)) {
			if _, err := ValueTest(facts[name]); err != nil {
				c.note(fmt.Errorf("fact %s: %w", name, err), at...)
			}
		}
	}
	c.eachCheck(func(check *Check, at []any) {
		wanted(check.Facts, under(at, "facts")...)
		if check.Where != "" {
			c.note(expr.Check(check.Where), under(at, "where")...)
		}
		for _, name := range slices.Sorted(maps.Keys(check.Values)) {
			c.note(expr.Check(check.Values[name]), under(under(at, "values"), name)...)
		}
	})
	for i, step := range c.Fix {
		wanted(step.When, "fix", i)
	}
}
