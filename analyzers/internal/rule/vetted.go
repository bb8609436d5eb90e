package rule

import (
	"cmp"
	"strings"

	"bundlelens/analyzers/internal/expr"
	"bundlelens/analyzers/internal/match"
)

// parseVetted is parse without the checks and the rule's tests. Patterns are parsed when some text first comes close.
func (r *Rule) parseVetted() error {
	if text := withoutTests(r.Source); !r.decodeQuickly(text) {
		*r = Rule{File: r.File, Source: r.Source}
		if err := r.decode(text); err != nil {
			return err
		}
	}
	r.setDefaults()
	for _, text := range r.Recovered {
		r.Recoveries = append(r.Recoveries, recovery(text))
	}
	for _, check := range r.Checks() {
		var err error
		switch {
		case check.Text != "":
			check.Pattern, err = match.Vetted(check.Text, check.Not, check.Lines)
		case cmp.Or(check.Error, OtherError) != OtherError:
			check.Failure, err = match.Vetted(check.Error, check.Not, check.Lines)
		case check.Object != "":
			check.Kind = expr.ParseKind(check.Object)
		}
		if err != nil {
			return r.fault(err)
		}
	}
	return nil
}

func withoutTests(text string) string {
	if at := strings.Index(text, "\ntests:\n"); at >= 0 {
		return text[:at+1]
	}
	return text
}
