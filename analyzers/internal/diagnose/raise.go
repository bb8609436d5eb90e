package diagnose

import (
	"cmp"
	"maps"
	"slices"

	"bundlelens/analyzers/internal/observe"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/internal/rule"
	"bundlelens/analyzers/report"
	"bundlelens/index/model"
)

// hypothesis is that a rule holds for a sighting.
type hypothesis struct {
	observe.Sighting
	rule     *rule.Rule
	raisedBy *rule.Check
	pasted   bool
	input    int
	fallback bool // as its rule is, unless another reading of the same error showed which is the deeper
}

// raise gathers a rule's sightings, and notes which of its other patterns they need, and where.
func (d *diagnosis) raise(r *rule.Rule, demands map[int]observe.Demand) []*hypothesis {
	var raised []*hypothesis
	for _, check := range r.Match {
		first := len(raised)
		for _, seen := range d.see(r, check, true) {
			raised = append(raised, d.suppose(r, check, seen))
		}
		d.demand(demands, check.With, raised[first:])
	}
	d.demand(demands, slices.Concat(r.Confirm, r.Support, r.Unless, r.Recoveries), raised)
	return raised
}

// suppose copies the sighting, since several rules may share it. Its values are copied only when one is set.
func (d *diagnosis) suppose(r *rule.Rule, check *rule.Check, seen *observe.Sighting) *hypothesis {
	h := &hypothesis{Sighting: *seen, rule: r, raisedBy: check, pasted: d.isPasted(seen), input: d.input(seen), fallback: r.Fallback}
	h.Evidence, h.Reasons = slices.Clone(h.Evidence), slices.Clone(h.Reasons)
	if !slices.ContainsFunc(h.Reasons, reason.Reason.Favours) {
		h.Note(matched(h, cmp.Or(check.Confidence, r.Confidence)))
	}
	return h
}

func (h *hypothesis) setValue(name, value string) {
	values := map[string]string{}
	maps.Copy(values, h.Values)
	h.Values, values[name] = values, value
}

var (
	messageIsWorth = map[report.Confidence]string{
		report.Confirmed: "the message states it", report.Likely: "the message has this one cause", report.Possible: "the message has other causes too",
	}
	stateIsWorth = map[report.Confidence]string{
		report.Confirmed: "the state shows it", report.Likely: "the state points to it", report.Possible: "the state allows it, but other causes too",
	}
)

// matched is what a match alone is worth.
func matched(h *hypothesis, worth report.Confidence) reason.Reason {
	switch weight := reason.WeightOf(worth); {
	case h.Hit == nil:
		return reason.Reason{Code: "state", Weight: weight, Text: stateIsWorth[worth]}
	case h.rule.Role != report.RootCause:
		return reason.Reason{Code: "message", Weight: weight, Text: "a message reports it"}
	default:
		return reason.Reason{Code: "message", Weight: weight, Text: messageIsWorth[worth]}
	}
}

func (d *diagnosis) demand(demands map[int]observe.Demand, checks []*rule.Check, raised []*hypothesis) {
	for _, check := range checks {
		if check.Pattern == nil || len(raised) == 0 {
			continue
		}
		demand := observe.Demand{Once: check.Same == "" && len(check.Component) == 0}
		if check.Same == "file" {
			demand.Files = map[model.FileID]bool{}
			for _, h := range raised {
				demand.Files[h.Evidence[0].File] = true
			}
		}
		demands[d.watchOf[check]] = demand
	}
}
