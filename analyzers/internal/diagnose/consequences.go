package diagnose

import (
	"cmp"
	"net"
	"slices"
	"strings"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/errchain"
	"bundlelens/analyzers/internal/observe"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/report"
	"bundlelens/index/logline"
	"bundlelens/index/model"
)

// knownFailures is what the findings account for beyond the lines that they cite.
type knownFailures struct {
	errors  map[innerError]bool   // that causes cite
	down    map[model.Key]bool    // the pods and Services that a finding is about
	settled map[string]bool       // the names of the broken objects that have a sure cause
	files   map[model.FileID]bool // in which a finding's pattern matches
	stated  []model.Location      // where the causes stand in pasted text
}

// innerError is equal for one error, whatever it is wrapped in.
type innerError struct{ shape, target string }

func innerOf(e *errchain.Error) innerError {
	return innerError{string(logline.AppendShape(nil, []byte(e.Cause()))), e.Target}
}

func (d *diagnosis) knownFailures(findings []*finding) *knownFailures {
	const mostRead = 20
	known := &knownFailures{errors: map[innerError]bool{}, down: map[model.Key]bool{}, settled: map[string]bool{}, files: map[model.FileID]bool{}}
	for _, f := range findings {
		if f.lead().Ended() || f.rule.Role == report.Noise || f.rule.Role == report.Advisory {
			continue
		}
		root := f.Finding
		for root.Cause != nil {
			root = root.Cause
		}
		sure := root.Role() == report.RootCause && root.Lead().Confidence() != report.Possible
		walked := map[reason.SubjectList]bool{}
		for i, h := range f.hypotheses {
			if len(h.Subjects) > 0 && d.Broken[h.Subjects[0]] && h.Subjects[0].Kind != model.Node {
				if known.down[h.Subjects[0]] = true; sure {
					known.settle(h.Subjects[:1])
				}
			}
			if sure && f.Cause == nil && !walked[h.SubjectList()] {
				walked[h.SubjectList()] = true
				known.settle(h.Subjects)
			}
			if h.Hit == nil {
				continue
			}
			if known.files[h.Hit.Newest.File] = true; f.rule.Role == report.RootCause && i < mostRead {
				if h.pasted {
					known.stated = append(known.stated, h.Hit.Newest)
				}
				if e := errchain.Parse(strings.Join(d.lines(h.Hit.Newest), "\n")); !e.Vague() {
					known.errors[innerOf(&e)] = true
				}
			}
		}
	}
	return known
}

// settle notes objects whose trouble has a sure cause. A node or a namespace is named by errors of every sort.
func (k *knownFailures) settle(objects []model.Key) {
	for _, key := range objects {
		if key.Name != "" && key.Kind.Name != model.Node.Name && key.Kind.Name != "Namespace" {
			k.settled[key.Name] = true
		}
	}
}

// introduces reports a pasted error that goes on into the lines of a cause, or that only says that all has failed.
func (d *diagnosis) introduces(known *knownFailures, at model.Location) bool {
	const linesBelow = 40
	return slices.ContainsFunc(known.stated, func(cause model.Location) bool {
		if cause.File != at.File {
			return false
		}
		e, found := errchain.Starting(d.lines(model.Location{File: at.File, Line: at.Line, EndLine: at.Line + linesBelow}))
		return found && (e.Vague() || at.Line <= cause.Line && cause.Line <= at.Line+e.Last)
	})
}

// countsRepeats recognises the line with which the kernel stands in for more of the same error.
func countsRepeats(line string) bool { return strings.Contains(line, " callbacks suppressed") }

// followsFrom reports an error that a cause cites in other wrapping, that is about a peer which is known to be
// down, or that another program logs about an object whose trouble has a sure cause.
func (d *diagnosis) followsFrom(known *knownFailures, shape *observe.Shape) bool {
	if len(known.files)+len(known.down)+len(known.settled) == 0 {
		return false
	}
	line := cmp.Or(shape.Message, strings.Join(d.lines(shape.Newest), " "))
	e := errchain.Parse(line)
	if known.errors[innerOf(&e)] || d.introduces(known, shape.Newest) || known.files[shape.Newest.File] && countsRepeats(line) {
		return true
	}
	if host, _, err := net.SplitHostPort(e.Target); err == nil && e.Operation != "" {
		if peer, found := d.Resolve(host, shape.Source.Namespace); found && known.down[peer] {
			return true
		}
	}
	if shape.Level >= logline.Fatal {
		return false
	}
	text := []byte(line)
	for name := range known.settled {
		if name != shape.Source.Pod && cluster.Mentions(text, []byte(name)) {
			return true
		}
	}
	return false
}
