package schedule

import (
	"maps"
	"slices"
	"strings"

	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/internal/replay"
	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/index/model"
)

// A pod says where it belongs by its selectors and its volumes. A node outside is not kept from it by a fault.
func (v *verdict) intended() bool {
	return !v.has(selectorUnmet, affinityUnmet, volumeElsewhere, volumeZone)
}

// reserved reports whether the node is kept for the control plane.
func (v *verdict) reserved() bool {
	return slices.ContainsFunc(v.obstacles, func(o obstacle) bool {
		return o.kind == tainted && isControlTaint(o.about) || o.kind == cordoned && v.node != nil && v.node.controls()
	})
}

// contenders returns the nodes whose obstacles are causes, the nearest to taking the pod first.
func (a *attempt) contenders() []*verdict {
	out := filter(a.verdicts, func(v *verdict) bool { return len(v.obstacles) > 0 })
	for _, c := range a.unplaced {
		v := &verdict{obstacles: []obstacle{a.told(c)}}
		v.unknown[labelStage] = c.stage < labelStage
		out = append(out, v)
	}
	for _, choose := range []func(*verdict) bool{
		func(v *verdict) bool { return v.intended() && !v.reserved() },
		func(v *verdict) bool { return v.intended() && a.surelySelects(v) },
		func(v *verdict) bool { return !v.reserved() },
	} {
		if chosen := filter(out, choose); len(chosen) > 0 {
			out = chosen
			break
		}
	}
	a.sortByNearness(out)
	// What a node lacks on top of all that a nearer one lacks is no cause.
	var nearest []*verdict
	for _, v := range out {
		if !slices.ContainsFunc(nearest, v.lacksAllOf) {
			nearest = append(nearest, v)
		}
	}
	return nearest
}

func (a *attempt) sortByNearness(verdicts []*verdict) {
	type measured struct {
		*verdict
		farness [5]float64
	}
	all := make([]measured, len(verdicts))
	for i, v := range verdicts {
		all[i] = measured{v, [...]float64{float64(len(v.obstacles)), float64(v.effort()), float64(v.doubts()), -a.room(v), float64(a.unmet(v))}}
	}
	slices.SortStableFunc(all, func(x, y measured) int { return slices.Compare(x.farness[:], y.farness[:]) })
	for i := range all {
		verdicts[i] = all[i].verdict
	}
}

func filter[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !keep(item) })
}

func (v *verdict) lacksAllOf(other *verdict) bool {
	return !slices.ContainsFunc(other.obstacles, func(o obstacle) bool { return !v.has(o.kind) })
}

// surelySelects reports whether the pod's selectors are known to let a node in. The scheduler does not ask them
// of a node that is cordoned or tainted, and kubectl's text shows no affinity.
func (a *attempt) surelySelects(v *verdict) bool {
	return !v.unknown[labelStage] || v.firstStage() > labelStage || len(a.hiddenSelection()) == 0 ||
		v.node != nil && len(a.pod.nodeSelector) > 0 && v.node.labelsKnown()
}

// hiddenSelection returns what only the scheduler's message says of the pod's selectors.
func (a *attempt) hiddenSelection() []obstacle {
	if at := slices.IndexFunc(a.unplaced, func(c count) bool { return c.stage == labelStage }); at >= 0 {
		return []obstacle{a.told(a.unplaced[at])}
	}
	for _, v := range a.verdicts {
		if found := filter(v.obstacles, func(o obstacle) bool { return o.told && o.stage == labelStage }); len(found) > 0 {
			return found
		}
	}
	return nil
}

// effort orders nodes by what it takes to clear them. A sick or cordoned node would come back by itself, and a
// taint was most likely put there on purpose.
func (v *verdict) effort() int {
	switch {
	case v.has(unwell):
		return 0
	case v.has(cordoned) && v.node != nil:
		return 1
	case v.has(tainted, cordoned):
		return 3
	}
	return 2
}

// doubts counts the filters that may yet fail: neither the objects nor the scheduler, which stops at the first, tell.
func (v *verdict) doubts() int {
	doubts := 0
	for _, unknown := range v.unknown[min(v.firstStage()+1, stages):] {
		if unknown {
			doubts++
		}
	}
	return doubts
}

// room is the least share that a node has left of a resource that the pod asks for.
func (a *attempt) room(v *verdict) float64 {
	least := 1.0
	for _, o := range v.obstacles {
		if want := a.pod.Requests[o.about]; o.stage == resourceStage && want > 0 && !o.told {
			least = min(least, float64(v.node.allocatable[o.about]-v.node.used[o.about])/float64(want))
		}
	}
	return least
}

func (a *attempt) unmet(v *verdict) int {
	if v.node == nil || !v.has(selectorUnmet) {
		return 0
	}
	return len(a.pod.nodeSelector.Unmet(v.node.labels))
}

// causes returns a check for each kind of obstacle that is to blame, worded for the nearest node that has it.
func (a *attempt) causes() []replay.Check {
	var checks []replay.Check
	contenders := a.contenders()
	for _, v := range contenders {
		for _, o := range v.obstacles {
			// Where no volume suits a claim at all, the binder's replay says why.
			if o.blocker.Kind != model.Claim && !slices.ContainsFunc(checks, func(known replay.Check) bool { return known.Name == o.check }) {
				checks = append(checks, a.cause(v, o, a.weigh(v, o, contenders[0])))
			}
		}
	}
	if len(checks) == 0 || slices.ContainsFunc(contenders, func(v *verdict) bool { return !v.intended() || a.surelySelects(v) }) {
		return checks
	}
	// A selection that the bundle does not show puts out the other nodes, and may put out these too.
	hidden := a.hiddenSelection()[0]
	if contenders[0].node == nil {
		return append(checks, a.cause(&verdict{}, hidden, hiddenAffinity))
	}
	checks[0].Values["hidden"] = fields[hidden.kind]
	return append(checks, replay.Check{Name: selectionNoted, Reasons: []reason.Reason{hiddenAffinity}})
}

// selectionNoted is no finding. It keeps the scheduler's message from raising the selection as a cause of its own.
const selectionNoted = "schedule-selection-noted"

var (
	replayed = reason.Reason{Code: "replayed", Weight: reason.Proves, Text: "the scheduler's filters, run again on the objects, put every node out"}
	inPart   = reason.Reason{Code: "replayed-in-part", Weight: reason.Supports, Text: "the objects show it, though not for every node"}
	asTold   = reason.Reason{Code: "scheduler-says", Weight: reason.Supports, Text: "the scheduler says so, and the bundle does not show the details"}
	further  = reason.Reason{Code: "other-nodes", Weight: reason.Supports, Text: "it keeps the pod off other nodes than the nearest"}

	maybeMeant     = reason.Reason{Code: "maybe-intended", Weight: reason.Suggests, Text: "it keeps the pod off some nodes, which may not be meant for it"}
	nodeAway       = reason.Reason{Code: "node-away", Weight: reason.Suggests, Text: "the pod would fit on a node that is unwell or cordoned"}
	hiddenAffinity = reason.Reason{Code: "maybe-intended", Weight: reason.Suggests, Text: "the bundle does not show whether the nodes that are cordoned or tainted meet it"}
)

func (a *attempt) weigh(v *verdict, o obstacle, nearest *verdict) reason.Reason {
	const needed = 2 // a node's effort from which it is neither unwell nor cordoned
	switch {
	case v.intended() && !a.surelySelects(v) && v.effort() >= needed, v != nearest && v.effort() > needed && v.node == nil:
		return maybeMeant
	case v != nearest && nearest.effort() < needed && len(nearest.obstacles) == 1:
		return nodeAway
	case v != nearest:
		return further
	case o.told || !a.surelySelects(v):
		return asTold
	case a.everyNodeOut():
		return replayed
	case len(a.refusal.counts) > 0:
		return inPart
	}
	return maybeMeant
}

func (a *attempt) everyNodeOut() bool {
	return a.allNodes() && !a.lacksNodes() && !a.someNodeOpen()
}

// fields says which part of a pod's spec is at fault, where a rule words several.
var fields = map[kind]string{
	selectorUnmet: "nodeSelector", affinityUnmet: "node affinity", repels: "pod anti-affinity", skewed: "topology spread constraint",
}

func (a *attempt) cause(v *verdict, o obstacle, why reason.Reason) replay.Check {
	check := replay.Check{Name: o.check, Outcome: replay.Fail, Values: a.pod.workload.Values(), Reasons: []reason.Reason{why}, Blocker: o.blocker}
	check.Values["field"] = fields[o.kind]
	if o.explain != nil {
		values, evidence := o.explain()
		maps.Copy(check.Values, values)
		check.Evidence = evidence
	}
	if a.said.Text != "" {
		check.Evidence = append(check.Evidence, a.said.At)
	}
	if v.node == nil {
		return check
	}
	var alike, also []string
	intended, reserved := v.intended(), v.reserved()
	for _, other := range a.verdicts {
		if other == v || other.has(o.kind) && other.intended() == intended && other.reserved() == reserved &&
			(o.stage != taintStage || slices.ContainsFunc(other.obstacles, o.sameAs)) {
			alike = append(alike, other.node.Name)
		}
	}
	for _, other := range v.obstacles {
		if !o.sameAs(other) {
			also = append(also, other.detail)
		}
	}
	check.Values["nearest"], check.Values["where"], check.Values["also"] = v.node.Name, kube.List(alike), strings.Join(also, "; ")
	return check
}

func (o obstacle) sameAs(other obstacle) bool {
	return o.kind == other.kind && o.detail == other.detail
}
