package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bundlelens/analyzers/internal/observe"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/internal/redact"
	"bundlelens/analyzers/internal/rule"
	"bundlelens/analyzers/report"
	"bundlelens/index/model"
)

const (
	mostSubjects = 100
	mostEvidence = 6
	longestValue = 240
)

// write words the findings. It does so twice if it met a secret, because one that a later line gives away
// may stand bare in an earlier one, and must go before that is cut.
func (d *diagnosis) write(findings []*finding) redact.Safe[*report.Report] {
	var err error
	d.redactor, err = d.openDoor()
	d.err = cmp.Or(d.err, err)
	shapes, more := d.unexplained(findings)
	unchecked := d.lacking(findings)
	result := d.draft(findings, shapes, unchecked)
	if d.redactor.Masked()+d.redactor.Anonymized() > 0 {
		result = d.draft(findings, shapes, unchecked)
	}
	result.MoreUnexplained = more
	rules := make([]*rule.Rule, len(findings))
	for i, f := range findings {
		rules[i] = f.rule
	}
	sealed := seal(d, result, rules...)
	sealed.Value().Masked, sealed.Value().Anonymized = d.redactor.Masked(), d.redactor.Anonymized()
	return sealed
}

func (d *diagnosis) draft(findings []*finding, shapes []rankedShape, unchecked []model.Gap) *report.Report {
	info := d.bundle.Info()
	result := &report.Report{
		Schema: report.Schema,
		Bundle: report.Bundle{
			ID: info.ID, Name: info.Name, Collectors: info.Collectors(), Files: info.Files, Bytes: info.Bytes, Captured: info.Captured(),
		},
		Environment: d.environment(), Findings: []report.Finding{}, Unexplained: d.wordShapes(shapes), Gaps: []model.Gap{}, Errors: d.observed.Chart,
	}
	for _, kind := range d.objects.Kinds() {
		result.Bundle.Objects += len(d.objects.OfKind(kind))
	}
	for _, f := range findings {
		result.Findings = append(result.Findings, d.word(f))
	}
	d.advise(findings, result.Findings)
	d.offerSearches(findings, result.Findings)
	result.Gaps = append(result.Gaps, slices.Concat(d.bundle.Gaps(), d.Gaps(), d.gaps, unchecked)...)
	result.Errors.Series = slices.Clone(result.Errors.Series)
	for i := range result.Errors.Series {
		result.Errors.Series[i].Node = d.mask(d.NodeCalled(result.Errors.Series[i].Node))
	}
	result.Verdict, result.Ready = verdict(result), d.ready(result)
	return result
}

func verdict(r *report.Report) string {
	problems := r.Problems()
	if len(problems) == 0 {
		return "No known cause found. That does not show that the cluster is healthy."
	}
	switch lead := problems[0]; {
	case lead.Role == report.Symptom:
		return "No known cause found for this failure: " + lead.Title
	case lead.Confidence == report.Confirmed:
		return "Root cause: " + lead.Title
	case lead.Confidence == report.Likely:
		return "Likely root cause: " + lead.Title
	default:
		return "Possible cause: " + lead.Title
	}
}

func (d *diagnosis) word(f *finding) report.Finding {
	r, lead := f.rule, f.lead()
	worded := report.Finding{
		Number: f.Number, Rule: r.ID, Role: f.Role(), Confidence: lead.Confidence(), Severity: r.Severity, Active: !lead.Ended(),
		Versions: r.Versions, References: append([]string{}, r.References...), Alternatives: []report.Alternative{},
		Evidence: d.quoteAll(chooseEvidence(f)), Reasons: d.wordReasons(lead),
	}
	if f.Cause != nil {
		worded.ExplainedBy = f.Cause.Number
	}
	for _, cause := range f.Causes {
		worded.Causes = append(worded.Causes, cause.Number)
	}
	tally(f, &worded)
	lists := d.listSubjects(f, &worded)
	words := d.wordsFor(f, lists, mostInProse)
	worded.Title, worded.Cause = rule.Fill(cmp.Or(lead.raisedBy.Title, r.Title), words), rule.Fill(r.Cause, words)
	worded.Cause += d.innermost(lead, worded.Title+" "+worded.Cause)
	worded.Fix, worded.Decision = d.fix(f, d.wordsFor(f, lists, mostInSteps)), d.wordDecision(lead.Decision)
	// A symptom's alternatives are its likeliest causes, which matter only while none is known.
	if worded.Role == report.Symptom && f.Cause == nil || worded.Role != report.Symptom && lead.Confidence() != report.Confirmed {
		for _, other := range r.Alternatives {
			worded.Alternatives = append(worded.Alternatives, report.Alternative{Cause: rule.Fill(other.Cause, words), Check: rule.FillCommand(other.Check, words)})
		}
	}
	return worded
}

func (d *diagnosis) wordDecision(decision *report.Decision) *report.Decision {
	if decision == nil {
		return nil
	}
	maskAll := func(texts []string) []string {
		masked := make([]string, len(texts))
		for i, text := range texts {
			masked[i] = shorten(d.mask(text), "", longestValue)
		}
		return masked
	}
	worded := &report.Decision{Candidates: decision.Candidates, More: decision.More}
	for _, row := range decision.Rows {
		worded.Rows = append(worded.Rows, report.DecisionRow{Names: maskAll(row.Names), Count: row.Count, Why: maskAll(row.Why)})
	}
	return worded
}

// listSubjects lists a finding's subjects, and returns their names by the word that stands for them.
func (d *diagnosis) listSubjects(f *finding, worded *report.Finding) map[string][]string {
	lists, seen := map[string][]string{}, map[[2]string]bool{}
	list := func(word, name string) {
		if !seen[[2]string{word, name}] && name != "" {
			seen[[2]string{word, name}], lists[word+"s"] = true, append(lists[word+"s"], name)
		}
	}
	worded.Subjects = []report.Subject{}
	listed, walked := map[model.Key]bool{}, map[reason.SubjectList]bool{}
	for _, h := range f.hypotheses {
		list("node", h.Node)
		for _, name := range f.rule.Per {
			list(name, h.Values[name])
		}
		subjects := h.Subjects
		if len(subjects) == 0 && h.Node != "" {
			subjects = []model.Key{{Kind: model.Node, Name: h.Node}}
		} else if walked[h.SubjectList()] {
			continue
		}
		walked[h.SubjectList()] = true
		for i, key := range subjects {
			if list(subjectWords[key.Kind], key.Name); i == 0 {
				list("name", key.Name)
			}
			switch {
			case listed[key] || key.Name == "":
			case len(worded.Subjects) == mostSubjects:
				worded.MoreSubjects++
			default:
				worded.Subjects = append(worded.Subjects, report.Subject{
					Kind: key.Kind.Name, Group: key.Kind.Group, Namespace: d.mask(key.Namespace), Name: d.mask(key.Name), Node: d.mask(d.nodeOf(h, key)),
				})
			}
			listed[key] = true
		}
	}
	return lists
}

// How many names a list spells out. A step cannot be followed on "2 more".
const mostInProse, mostInSteps = 3, 12

// wordsFor returns the values for a finding's wording, masked.
func (d *diagnosis) wordsFor(f *finding, lists map[string][]string, mostNamed int) map[string]string {
	words := wordsOf(&f.lead().Sighting)
	for word, names := range lists {
		words[word] = cmp.Or(words[word], joinNames(names, mostNamed))
	}
	d.maskValues(words, f.lead().Evidence)
	return words
}

// nodeOf does not take the node whose log mentions a claim or a volume for that object's own, nor the node that a
// replay blames for that of a pod which has none.
func (d *diagnosis) nodeOf(h *hypothesis, key model.Key) string {
	if key.Kind == model.Pod && (h.raisedBy.Analyzer == "" || d.Get(key.Kind, key.Namespace, key.Name) == nil) {
		return cmp.Or(d.NodeOf(key), h.Node)
	}
	return d.NodeOf(key)
}

func joinNames(names []string, mostNamed int) string {
	const roomForCount = len(" and 100000 more")
	for mostNamed > mostInProse && len(strings.Join(names[:min(mostNamed, len(names))], ", ")) > longestValue-roomForCount {
		mostNamed--
	}
	switch last := len(names) - 1; {
	case last == 0:
		return names[0]
	case last < mostNamed:
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed-1], ", "), len(names)-mostNamed+1)
}

// chooseEvidence takes the lead's, then one citation from each of the other hypotheses.
func chooseEvidence(f *finding) []observe.Citation {
	const fromLead = 4
	var chosen []observe.Citation
	said := map[string]bool{}
	add := func(cited observe.Citation) {
		if len(chosen) < mostEvidence && !slices.ContainsFunc(chosen, func(known observe.Citation) bool {
			return known.File == cited.File && known.Line <= cited.EndLine && cited.Line <= known.EndLine
		}) {
			chosen = append(chosen, cited)
		}
	}
	for i, h := range f.hypotheses[:min(len(f.hypotheses), 10*mostEvidence)] {
		// The same words about the same object again prove nothing more.
		if about := fmt.Sprint(h.Evidence[0].Focus, h.Subjects, h.Node); !said[about] {
			said[about] = true
			for j, cited := range h.Evidence {
				if j == 0 || i == 0 && j < fromLead {
					add(cited)
				}
			}
		}
	}
	return chosen
}
