package reason

import (
	"cmp"
	"slices"
	"time"

	"bundlelens/analyzers/report"
	"bundlelens/index/model"
)

// Observation is a fact with a place and a time.
type Observation struct {
	Subjects    []model.Key
	Node        string
	Evidence    []Citation  // never empty; the first says where it was seen
	First, Last time.Time   // zero if unknown
	Blockers    []model.Key // what is wrong with these may be its cause
	Reasons     []Reason    // only appended to; no verdict is stored
}

// Citation is lines to quote.
type Citation struct {
	model.Location
	Focus string // the part to keep if they must be shortened
}

// SubjectList is equal for observations that share one list of subjects, as those of a replayed decision do. Such a
// list may hold every node, so it should be walked only once.
type SubjectList struct {
	first *model.Key
	count int
}

// SubjectList identifies the observation's list of subjects.
func (o *Observation) SubjectList() SubjectList {
	if len(o.Subjects) == 0 {
		return SubjectList{}
	}
	return SubjectList{&o.Subjects[0], len(o.Subjects)}
}

// Note records reasons.
func (o *Observation) Note(reasons ...Reason) { o.Reasons = append(o.Reasons, reasons...) }

// Confidence judges the reasons so far. It is "" if the observation does not stand.
func (o *Observation) Confidence() report.Confidence {
	confidence, _ := Confidence(o.Reasons)
	return confidence
}

// Stands reports whether something speaks for the observation, and nothing refutes it.
func (o *Observation) Stands() bool { return o.Confidence() != "" }

// Ended reports whether the reasons so far show that it was over at the capture.
func (o *Observation) Ended() bool { return Liveness(o.Reasons) == Ended }

// Reach says how far a cause explains its symptoms.
type Reach string

// The reaches, from the narrowest.
const (
	ReachSubject Reach = "subject"
	ReachNode    Reach = "node"
	ReachCluster Reach = "cluster"
)

// Rule is what linking and ranking need to know of a rule.
type Rule struct {
	ID       string
	Role     report.Role
	Severity report.Severity
	Fallback bool
	Explains []string
	Reach    Reach
}

// Hypothesis is that a rule holds for an observation.
type Hypothesis struct {
	*Observation
	Rule    *Rule
	Variant string // hypotheses of one rule that differ in it are separate findings
	Input   int
	Pasted  bool // a person chose the lines
	Matched int  // how much text the rule accounts for; 0 if the state shows it
	Details int  // how many values it has for its wording

	Cause  *Edge   // the best of Causes
	Causes []*Edge // Link sets both
}

func (h *Hypothesis) isGuess() bool     { return h.Confidence() == report.Possible }
func (h *Hypothesis) isRootCause() bool { return h.Rule.Role == report.RootCause }
func (h *Hypothesis) inState() bool     { return h.Matched == 0 }
func (h *Hypothesis) sureness() int     { return h.Confidence().Rank() }

func (h *Hypothesis) cause() *Hypothesis {
	if h.Cause == nil {
		return nil
	}
	return h.Cause.Cause
}

// sortByStrength puts first those that go on, then the surer, the better known, and the newer.
func sortByStrength(hypotheses []*Hypothesis) {
	slices.SortStableFunc(hypotheses, func(a, b *Hypothesis) int {
		if order := cmp.Or(
			falseFirst(a.Ended(), b.Ended()),
			b.sureness()-a.sureness(),
			trueFirst(a.inState(), b.inState()),
			len(b.Subjects)-len(a.Subjects),
			b.Details-a.Details,
			b.Last.Compare(a.Last),
		); order != 0 {
			return order
		}
		x, y := a.Evidence[0], b.Evidence[0]
		return cmp.Or(cmp.Compare(a.Rule.ID, b.Rule.ID), cmp.Compare(x.File, y.File), x.Line-y.Line, b.Matched-a.Matched, cmp.Compare(a.Variant, b.Variant))
	})
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

func trueFirst(a, b bool) int { return falseFirst(b, a) }
