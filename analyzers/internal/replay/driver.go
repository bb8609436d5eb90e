package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bundlelens/analyzers/internal/observe"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/index/model"
)

// Sightings runs the replay. It returns a sighting for each decisive check, by the check's name, and what it
// could not settle.
func (r Replay) Sightings(scene *Scene) (map[string][]*observe.Sighting, []model.Gap) {
	sightings := map[string][]*observe.Sighting{}
	var lacks []string
	var disagreement string
	for _, decision := range r.Run(scene) {
		for _, kind := range decision.Lacks {
			lacks = append(lacks, strings.TrimSuffix(kind.Plural()+"."+kind.Group, "."))
		}
		if fitting := decision.Candidates.fitting; fitting != nil && len(decision.Decisive) == 0 {
			disagreement = fmt.Sprintf("by the objects nothing keeps %s from %s", decision.Subjects[0].Name, fitting.Key.Name)
			continue
		}
		for _, check := range decision.decisive() {
			if s := decision.sighting(scene, check); len(s.Evidence) > 0 {
				sightings[check.Name] = append(sightings[check.Name], s)
			}
		}
	}
	var gaps []model.Gap
	if slices.Sort(lacks); len(lacks) > 0 {
		command := "kubectl get " + strings.Join(slices.Compact(lacks), ",") + " -A -o yaml"
		gaps = append(gaps, model.Gap{Reason: fmt.Sprintf("not checked: %s; collect with `%s`", r.Name, command)})
	}
	if disagreement != "" {
		gaps = append(gaps, model.Gap{Reason: fmt.Sprintf("not checked: %s: %s, so the cause has passed or is not in them", r.Name, disagreement)})
	}
	return sightings, gaps
}

func (d Decision) decisive() []Check {
	if len(d.Decisive) > 0 {
		return d.Decisive
	}
	return d.Candidates.nearest
}

func (d Decision) sighting(scene *Scene, check Check) *observe.Sighting {
	s := observe.SightingAt(check.Evidence...)
	s.Subjects, s.Node, s.Reasons, s.Decision = d.Subjects, d.Node, slices.Clone(check.Reasons), d.Candidates.table
	if check.Values != nil {
		s.Values = check.Values
	}
	if len(d.Subjects) > 0 {
		s.Node = cmp.Or(s.Node, scene.NodeOf(d.Subjects[0]))
	}
	if len(d.Subjects) > 0 && len(s.Evidence) == 0 {
		if subject := scene.Get(d.Subjects[0].Kind, d.Subjects[0].Namespace, d.Subjects[0].Name); subject != nil {
			s.Evidence = []observe.Citation{{Location: scene.Cite(subject)}}
		}
	}
	if len(s.Evidence) > 0 {
		s.Last = scene.Input(s.Evidence[0].File).Captured
	}
	if check.Blocker.Name != "" {
		s.Blockers = []model.Key{check.Blocker}
	}
	if !slices.ContainsFunc(s.Reasons, reason.Reason.Favours) {
		s.Reasons = append(s.Reasons, d.reason())
	}
	return s
}

// reason proves only if the candidates are fully listed and each fails.
func (d Decision) reason() reason.Reason {
	switch {
	case d.Candidates.undecided:
		return reason.Reason{Code: "replayed-in-part", Weight: reason.Suggests, Text: "it puts some candidates out, and the bundle does not show why the others are"}
	case len(d.Lacks) > 0:
		return reason.Reason{Code: "replayed-in-part", Weight: reason.Supports, Text: "the objects show it, though the " + d.Lacks[0].Plural() + " were not all collected"}
	case d.Candidates.table == nil:
		return reason.Reason{Code: "replayed", Weight: reason.Proves, Text: "the objects show the mismatch, and something suffers from it"}
	}
	return reason.Reason{Code: "replayed", Weight: reason.Proves, Text: "replayed from the objects, the decision puts every candidate out"}
}
