package diagnose

import (
	"slices"

	"bundlelens/analyzers/internal/clock"
	"bundlelens/analyzers/internal/observe"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/internal/replay"
	"bundlelens/analyzers/internal/rule"
	"bundlelens/analyzers/internal/state"
	"bundlelens/analyzers/report"
	"bundlelens/index/model"
)

// noteSettled records the subjects on which a replay has had a sure result. Its checks share the record.
func (d *diagnosis) noteSettled(r replay.Replay, sightings map[string][]*observe.Sighting) {
	settled := map[model.Key]bool{}
	for check := range r.Reports {
		d.settled[check] = append(d.settled[check], settled)
	}
	walked := map[reason.SubjectList]bool{}
	for _, found := range sightings {
		for _, s := range found {
			if s.Confidence().Rank() >= report.Likely.Rank() && !walked[s.SubjectList()] {
				walked[s.SubjectList()] = true
				for _, subject := range s.Subjects {
					settled[subject] = true
				}
			}
		}
	}
}

var superseded = reason.Reason{Code: "superseded", Weight: reason.Refutes, Text: "the objects settle what is wrong with its subject"}

// date records the signs of whether each hypothesis goes on. Where the state or a replay has settled a subject,
// it stands for what messages say about the same.
func (d *diagnosis) date(all []*hypothesis) {
	all = slices.DeleteFunc(slices.Clone(all), func(h *hypothesis) bool { return !h.Stands() })
	for _, h := range all {
		h.Note(d.clock.Date(&h.Sighting, clock.Context{Broken: d.Broken, MirrorsState: mirrorsState(h)})...)
	}
	fromObjects := shownByObjects(all)
	for _, h := range all {
		if h.raisedBy.Analyzer != "" || len(h.Subjects) == 0 {
			continue
		}
		shown := fromObjects[h.Subjects[0]]
		if mirrorsState(h) && slices.ContainsFunc(shown, func(other *hypothesis) bool { return other.rule.Role == report.Symptom }) ||
			d.isSettled(h) {
			h.Note(superseded)
			if at := slices.IndexFunc(shown, func(other *hypothesis) bool { return other.rule == h.rule }); at >= 0 {
				shown[at].absorb(h)
			}
		}
	}
}

// shownByObjects lists, for each subject, the first hypothesis of each rule that the state or a replay shows to go on.
func shownByObjects(all []*hypothesis) map[model.Key][]*hypothesis {
	type entry struct {
		rule     *rule.Rule
		subjects reason.SubjectList
	}
	shown, entered := map[model.Key][]*hypothesis{}, map[entry]bool{}
	for _, h := range all {
		if h.raisedBy.Analyzer == "" || h.Ended() || entered[entry{h.rule, h.SubjectList()}] {
			continue
		}
		entered[entry{h.rule, h.SubjectList()}] = true
		for i, subject := range h.Subjects {
			if (i == 0 || h.rule.Role == report.RootCause) && !slices.ContainsFunc(shown[subject], func(other *hypothesis) bool { return other.rule == h.rule }) {
				shown[subject] = append(shown[subject], h)
			}
		}
	}
	return shown
}

// isSettled reports whether a replay has settled what a message is about: its first subject, or else its node, since
// a controller's line about a node has only the controller's own pod as its subject, and a symptom's line may mention anything.
func (d *diagnosis) isSettled(h *hypothesis) bool {
	about := h.Subjects[:1:1]
	if h.Hit != nil && (h.Subjects[0].Name == h.Hit.Source.Pod || h.rule.Role == report.Symptom) {
		about = append(about, d.Key(model.Node, "", h.Node), d.Key(model.LonghornNode, "", h.Node))
	}
	return slices.ContainsFunc(h.rule.Match, func(check *rule.Check) bool {
		return slices.ContainsFunc(d.settled[check.Analyzer], func(settled map[model.Key]bool) bool {
			return slices.ContainsFunc(about, func(key model.Key) bool { return settled[key] })
		})
	})
}

// mirrorsState reports whether a message says what its subject's status would say too, if it still held. A replay's
// verdict is no such status: a node that cannot be drained looks well.
func mirrorsState(h *hypothesis) bool {
	return h.Hit != nil && h.rule.Role == report.Symptom &&
		slices.ContainsFunc(h.rule.Match, func(check *rule.Check) bool { return slices.Contains(state.Names(), check.Analyzer) })
}

func (h *hypothesis) absorb(message *hypothesis) {
	if !message.First.IsZero() && (h.First.IsZero() || message.First.Before(h.First)) {
		h.First = message.First
	}
	if message.Hit != nil && (message.Hit.Object == nil || h.rule.Role == report.RootCause) { // a symptom cites its object's own already
		h.Evidence = append(h.Evidence, message.Evidence[0])
	}
	for name, value := range message.Values {
		if h.Values[name] == "" && !slices.Contains(h.rule.Per, name) && h.rule.Role == report.Symptom {
			h.setValue(name, value)
		}
	}
}
