package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	labelWidth  = len("Missing  ") // a screen's parts stand after a label
	longestStep = 13               // rows: what the least of the other parts leaves of 24
)

// portions says how much of each part a screen shows, in rows or in items.
type portions struct {
	title, cause, subjects, decision, quotes, why, effects, guesses, steps, others, errors, gaps, notes, facts, ready int
}

// screen is the short text report: what is broken, why, how sure, and the first thing to do.
type screen struct {
	sheet
	portions
	report  *Report
	lead    *Finding // nil if nothing fails
	remarks []string
	omitted []string
	// Shared by all drafts of a screen.
	cuts    map[fitting]string
	wrapped map[wording]*sheet
}

type wording struct{ prefix, text, style string }

func (s *screen) prose(prefix, text, style string) {
	key := wording{prefix, text, style}
	if s.wrapped[key] == nil {
		s.wrapped[key] = &sheet{width: s.width, color: s.color, fold: s.fold}
		s.wrapped[key].prose(prefix, text, style)
	}
	s.rows += s.wrapped[key].rows
	s.out.WriteString(s.wrapped[key].out.String())
}

// fitting is wording with the room that it is given.
type fitting struct {
	rows, indent int
	text         string
}

func (s *screen) within(rows, indent int, text string) string {
	key := fitting{rows, indent, text}
	if _, known := s.cuts[key]; !known {
		s.cuts[key] = s.sheet.within(rows, indent, text)
	}
	return s.cuts[key]
}

// writeScreen starts with the least that answers the question, and adds what matters most while it fits.
func writeScreen(r *Report, options TextOptions) string {
	p, cuts, wrapped := portions{title: 2, cause: 2, steps: 1}, map[fitting]string{}, map[wording]*sheet{}
	draw := func() *screen {
		s := &screen{sheet: sheetFor(options), portions: p, report: r, remarks: options.Notes, cuts: cuts, wrapped: wrapped}
		s.fold = true
		s.draw()
		return s
	}
	best, full := draw(), map[*int]bool{}
	// grow keeps a larger portion if it leaves a row for the prompt.
	grow := func(parts ...*int) {
		for _, part := range parts {
			if full[part] {
				continue
			}
			*part++
			if larger := draw(); larger.rows < options.Height || larger.rows <= best.rows {
				best = larger
			} else {
				*part, full[part] = *part-1, true
			}
		}
	}
	grow(&p.quotes, &p.others, &p.title, &p.cause, &p.decision, &p.cause, &p.effects, &p.facts, &p.ready, &p.gaps, &p.guesses, &p.decision, &p.others, &p.notes,
		&p.cause, &p.title, &p.decision, &p.decision, &p.decision, &p.errors, &p.steps, &p.subjects, &p.effects, &p.cause, &p.guesses, &p.others, &p.why)
	for range options.Height / 4 {
		grow(&p.cause, &p.steps, &p.decision, &p.effects, &p.others, &p.quotes, &p.guesses, &p.gaps, &p.errors, &p.subjects, &p.notes, &p.why)
	}
	return best.out.String()
}

func (s *screen) draw() {
	s.header()
	problems := s.report.Problems()
	if s.blank(); len(problems) == 0 {
		s.prose("", s.report.Verdict, yellow)
		s.blank()
	} else {
		s.lead, problems = problems[0], problems[1:]
		s.finding(s.lead)
	}
	s.otherFindings(problems)
	if s.report.Ready != "" && s.ready > 0 {
		s.prose(s.label("Ready"), s.report.Ready, "")
	}
	s.unexplained()
	s.missing()
	s.omit(len(s.report.Harmless()), "harmless message")
	for _, note := range first(s.remarks, s.notes) {
		s.prose(s.label("Note"), note, "")
	}
	more := "-v shows it in full"
	for shown := range s.omitted {
		longer := "-v adds " + strings.Join(s.omitted[:shown+1], ", ")
		if shown+1 < len(s.omitted) {
			longer += ", …"
		}
		if labelWidth+columns(longer) <= s.width {
			more = longer
		}
	}
	s.line(s.label("More"), s.paint(faint, more))
}

func first[T any](items []T, most int) []T { return items[:min(len(items), most)] }

func (s *screen) label(text string) string {
	return s.paint(bold, text) + strings.Repeat(" ", labelWidth-len(text))
}

// labelAt labels only the first of some items.
func (s *screen) labelAt(i int, text string) string {
	if i > 0 {
		text = ""
	}
	return s.label(text)
}

func (s *screen) omit(count int, noun string) {
	if count > 0 {
		s.omitted = append(s.omitted, counted(count, noun))
	}
}

func (s *screen) header() {
	b := s.report.Bundle
	about := " · " + counted(b.Files, "file")
	if !b.Captured.IsZero() {
		about = " · captured " + b.Captured.UTC().Format(minuteLayout) + " UTC"
	}
	if s.report.Masked > 0 {
		about += " · " + thousands(s.report.Masked) + " masked"
	}
	name := clip(b.Name, max(s.width-columns(about), s.width/4))
	s.line(s.paint(bold, name), " ", s.paint(faint, clip(about, s.width-columns(name)-1)))
	row := ""
	for _, text := range s.report.headline() {
		if longer := strings.TrimPrefix(row+" · "+text, " · "); columns(longer) <= s.width {
			row = longer
		}
	}
	if s.facts > 0 && row != "" {
		s.line(s.paint(faint, row))
	}
}

// headline says what the cluster runs, the most telling first.
func (r *Report) headline() []string {
	var texts []string
	version := func(names ...string) {
		for _, name := range names {
			if value := r.fact(name); value != "" {
				texts = append(texts, Fact{Name: name}.label()+" "+value)
			}
		}
	}
	version("harvester", "openshift", "minikube")
	if distributions := r.distributions(); len(texts) == 0 && len(distributions) > 0 {
		texts = append(texts, strings.Join(distributions, ", "))
	}
	version("kubernetes", "longhorn", "rancher")
	if nodes, err := strconv.Atoi(r.fact("nodes")); err == nil {
		texts = append(texts, counted(nodes, "node"))
	}
	return texts
}

func (s *screen) finding(f *Finding) {
	s.standing(f)
	s.prose("", s.within(s.title, 0, f.Title), bold)
	cause := s.within(s.cause, 2, f.Cause)
	s.prose("  ", cause, "")
	s.unnamedSubjects(f, f.Title+cause)
	s.blank()
	if f.Decision != nil {
		rows := f.Decision.cells()
		for i, row := range first(rows, s.decision) {
			s.prose(s.labelAt(i, "Why not"), s.within(2, labelWidth, row[0]+": "+row[1]), "")
		}
		s.omit(len(rows)-s.decision, "more obstacle")
	}
	for i, e := range first(f.Evidence, s.quotes) {
		s.quote(s.labelAt(i, "Proof"), e)
	}
	for i, line := range first(f.why(), s.why) {
		s.prose(s.labelAt(i, "Why"), s.within(2, labelWidth, line), "")
	}
	effects := s.report.consequences(f)
	for i, effect := range first(effects, s.effects) {
		s.prose(s.labelAt(i, "Effects"), s.within(1, labelWidth+columns(effect.tally()), effect.Title)+effect.tally(), "")
	}
	if label := "Or"; f.Confidence != Confirmed || f.Role == Symptom {
		if f.Role == Symptom {
			label = "Maybe"
		}
		for i, other := range first(f.Alternatives, s.guesses) {
			s.prose(s.labelAt(i, label), s.within(1, labelWidth, other.Cause), "")
		}
	}
	for i, step := range first(f.Fix, s.steps) {
		if step = s.within(longestStep, labelWidth+len("1. "), step); len(f.Fix) > 1 {
			s.prose(s.labelAt(i, "Fix")+fmt.Sprintf("%d. ", i+1), step, "")
		} else {
			s.prose(s.label("Fix"), step, "")
		}
	}
	s.omit(len(f.Fix)-s.steps, "more step")
	s.omit(len(effects)-s.effects, "effect")
}

func (s *screen) unnamedSubjects(f *Finding, said string) {
	unnamed := slices.DeleteFunc(slices.Clone(f.Subjects), func(subject Subject) bool { return strings.Contains(said, subject.Name) })
	for _, subject := range first(unnamed, min(s.subjects, 3)) {
		s.line("  ", s.paint(faint, "· "+clip(subject.label(), s.width-4)))
	}
}

// quote gives a place and one row of text. Of a long path it keeps the end, which `show` takes.
func (s *screen) quote(label string, e Evidence) {
	room, place, text := s.width-labelWidth, e.place(), e.Text
	for columns(place) > room && strings.Contains(place, "/") {
		_, place, _ = strings.Cut(place, "/")
	}
	if place = Printable(place); columns(place) > room {
		place = "…" + strings.TrimLeft(cells.TruncateLeft(place, columns(place)-room+1, ""), " ")
	}
	if both := place + "  " + clip(text, room); columns(both) <= room {
		s.line(label, s.paint(faint, place), "  ", s.paint("", clip(text, room)))
		return
	}
	s.line(label, s.paint(faint, place))
	s.line(s.label(""), s.paint(faint, "| "), s.paint("", gist(text, room-2)))
}

// otherFindings lists other failures and risks. What has ended is listed only if nothing fails.
func (s *screen) otherFindings(problems []*Finding) {
	risks, history := s.report.risks(), s.report.History()
	// A mere note, such as an end of life, must not take the rows of a failure's fix.
	others := slices.Concat(problems, slices.DeleteFunc(slices.Clone(risks), func(f *Finding) bool { return s.lead != nil && f.Severity == Info }))
	for i, f := range first(others, s.others) {
		label := s.labelAt(i, "Also")
		if i >= len(problems) {
			label = s.labelAt(i-len(problems), "Risk")
		}
		s.prose(label, s.within(1+min(s.others/(len(others)+1), 1), labelWidth, f.headline()), "")
	}
	s.omit(len(problems)-s.others, "other problem")
	s.omit(len(problems)+len(risks)-max(len(problems), min(s.others, len(others))), "risk")
	shown := 0
	if s.lead == nil {
		shown = max(min(s.others-len(others), 3), 0)
	}
	for i, f := range first(history, shown) {
		s.prose(s.labelAt(i, "Ended"), s.within(1, labelWidth, f.headline()), "")
	}
	s.omit(len(history)-shown, "ended finding")
}

// unexplained shows only errors that go on, and only where no cause is sure.
func (s *screen) unexplained() {
	var shown []Unexplained
	if s.lead == nil || s.lead.Role == Symptom || s.lead.Confidence == Possible {
		shown = first(slices.DeleteFunc(slices.Clone(s.report.Unexplained), func(u Unexplained) bool {
			return !u.Active || s.lead != nil && slices.ContainsFunc(s.lead.Evidence, func(e Evidence) bool { return e.Text == u.Evidence[0].Text })
		}), min(s.errors, 5))
	}
	for i, u := range shown {
		s.quote(s.labelAt(i, "Errors"), u.Evidence[0])
	}
	s.omit(s.report.unexplainedCount()-len(shown), "unexplained error")
}

// missing puts what is damaged before what was never collected.
func (s *screen) missing() {
	gaps := foldGaps(s.report.Gaps)
	slices.SortStableFunc(gaps, func(a, b foldedGap) int { return min(len(b.File), 1) - min(len(a.File), 1) })
	for i, gap := range first(gaps, s.gaps) {
		what, _ := gap.request()
		if gap.File != "" {
			what = gap.files() + ": " + strings.ReplaceAll(gap.Reason, "`", "'")
		}
		s.prose(s.labelAt(i, "Missing"), s.within(2, labelWidth, what), "")
	}
	s.omit(len(gaps)-s.gaps, "gap")
}
