package schedule

import (
	"maps"
	"slices"
	"strings"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/analyzers/internal/summary"
	"bundlelens/index/model"
)

// attempt is the scheduling of one pod.
type attempt struct {
	*world
	pod       *pod
	requested []string          // the resources of which it asks some
	amounts   map[string]string // its requests in words, once asked for
	hostPorts []summary.Port
	said      kube.Said
	refusal   refusal

	verdicts []*verdict
	unplaced []count // what the scheduler says of nodes that cannot be named
}

func (w *world) attempt(p *pod, said kube.Said) *attempt {
	a := &attempt{world: w, pod: p, amounts: map[string]string{}, hostPorts: hostPorts(p.Pod), said: said, refusal: parseRefusal(said.Text)}
	a.requested = slices.DeleteFunc(sortedKeys(p.Requests), func(name string) bool { return p.Requests[name] <= 0 })
	for _, n := range w.nodes {
		a.verdicts = append(a.verdicts, &verdict{node: n})
	}
	a.run(a.filterCordon, a.filterTaints, a.filterLabels, a.filterPorts, a.filterResources, a.diskFilter())
	if len(p.Claims) > 0 {
		a.run(a.volumeFilters()...)
	}
	for _, s := range p.spreads {
		a.run(a.spreadFilter(s))
	}
	if len(p.attracted) > 0 {
		a.run(a.affinityFilter())
	}
	a.run(a.antiAffinityFilter())
	a.reconcile()
	return a
}

func (a *attempt) run(filters ...func(*verdict)) {
	for _, filter := range filters {
		for _, v := range a.verdicts {
			filter(v)
		}
	}
}

func sortedKeys[M ~map[string]V, V any](m M) []string { return slices.Sorted(maps.Keys(m)) }

// allNodes reports whether the bundle has as many nodes as the scheduler counted.
func (a *attempt) allNodes() bool { return len(a.nodes) > 0 && len(a.nodes) >= a.refusal.nodes }

// reconcile fills in from the scheduler's message what the objects do not show. A reason is put down to certain
// nodes only if exactly as many are left as it counts.
func (a *attempt) reconcile() {
	for _, c := range a.refusal.counts {
		var open []*verdict
		missing := c.nodes
		for _, v := range a.verdicts {
			switch first := v.firstStage(); {
			case first < c.stage:
			case slices.ContainsFunc(v.obstacles, c.counts):
				missing--
			case c.mayHideIn(v) && (first > c.stage || c.stage == resourceStage):
				open = append(open, v)
			}
		}
		switch {
		case missing <= 0 || len(open) == 0 && a.allNodes(): // the objects account for it, or it has passed
		case len(open) == missing && a.allNodes() && len(a.unplaced) == 0:
			for _, v := range open {
				v.add(a.told(c))
			}
		default:
			c.nodes = missing
			a.unplaced = append(a.unplaced, c)
		}
	}
}

// counts reports whether an obstacle is one that the scheduler would word so.
func (c count) counts(o obstacle) bool {
	switch c.stage {
	case labelStage, taintStage, neighbourStage: // these name only one failure, and older releases word them differently
		return o.stage == c.stage && (!o.told || o.kind == c.kind && o.about == c.about)
	}
	return o.kind == c.kind && (c.about == "" || o.about == c.about)
}

// mayHideIn reports whether a node may fail so without the bundle showing it. From ports on, the filters depend on
// other pods, of which some may be missing.
func (c count) mayHideIn(v *verdict) bool { return v.unknown[c.stage] || c.stage >= portStage }

// told words an obstacle of which only the scheduler's message and the pod tell.
func (a *attempt) told(c count) obstacle {
	p, o := a.pod, obstacle{kind: c.kind, about: c.about, told: true, detail: "the scheduler says: " + strings.TrimPrefix(c.text, "node(s) ")}
	values := kube.Values{}
	var evidence []model.Location
	switch {
	case c.stage == taintStage:
		values["taint"] = c.about
	case c.stage == labelStage && len(p.nodeSelector) > 0 && !slices.ContainsFunc(a.nodes, (*node).labelsKnown):
		o.kind, values["want"] = selectorUnmet, p.nodeSelector.String()
	case c.stage == labelStage:
		values["want"] = p.nodeAffinity.String()
	case c.stage == resourceStage:
		if values["resource"] = c.about; p.Requests[c.about] > 0 {
			values["want"] = a.wanted(c.about)
		}
	case c.kind == portTaken && len(a.hostPorts) == 1:
		values["port"] = portName(a.hostPorts[0])
	case c.kind == skewed && len(p.spreads) == 1:
		values["want"], values["topology"] = p.spreads[0].selector.String(), p.spreads[0].topology
	case c.kind == repels && len(p.repelled) == 1:
		values["want"], values["topology"] = p.repelled[0].selector.String(), p.repelled[0].topology
	case c.kind == noCompanion && len(p.attracted) == 1:
		values["want"], values["topology"] = p.attracted[0].selector.String(), p.attracted[0].topology
	case c.stage >= exclusiveStage && c.stage <= zoneStage && len(p.Claims) == 1:
		if values["pvc"] = p.Claims[0]; c.kind == noVolume {
			o.blocker = a.Key(model.Claim, p.Namespace, p.Claims[0])
		}
	}
	o.explain = func() (kube.Values, []model.Location) {
		if c.stage == resourceStage && values["want"] != "" {
			evidence = []model.Location{a.citeRequest(c.about)}
		}
		return maps.Clone(values), evidence
	}
	return o
}

func (a *attempt) lacksNodes() bool {
	if a.refusal.nodes > 0 {
		return !a.allNodes()
	}
	return a.Coverage(model.Node, "", a.pod.At.File) == cluster.NotCollected
}

func (a *attempt) someNodeOpen() bool {
	return slices.ContainsFunc(a.verdicts, func(v *verdict) bool { return len(v.obstacles) == 0 })
}
