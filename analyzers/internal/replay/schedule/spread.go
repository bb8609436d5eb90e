package schedule

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/index/model"
)

// tally is the selected pods in each domain of the nodes that count.
type tally struct {
	pods    map[domain]int
	counted map[*node]bool
	fewest  int
}

func (a *attempt) tally(s spread) tally {
	t := tally{pods: map[domain]int{}, counted: make(map[*node]bool, len(a.nodes))}
	for _, v := range a.verdicts {
		lacksLabel := slices.ContainsFunc(a.pod.spreads, func(each spread) bool { return !v.node.labels.Has(each.topology) })
		offLimits := s.honorsTaints && slices.ContainsFunc(v.node.taints, func(t taint) bool { return !a.pod.tolerates(t) })
		if d, _ := v.node.domain(s.topology); !lacksLabel && !offLimits && (!s.honorsLabels || !v.has(selectorUnmet, affinityUnmet)) {
			t.pods[d], t.counted[v.node] = 0, true
		}
	}
	for _, r := range a.byNamespace[a.pod.Namespace] {
		if t.counted[r.node] && !r.Deleting && len(s.selector) > 0 && s.selector.Matches(r.Labels) {
			d, _ := r.node.domain(s.topology)
			t.pods[d]++
		}
	}
	if len(t.pods) >= max(s.minDomains, 1) {
		t.fewest = slices.Min(slices.Collect(maps.Values(t.pods)))
	}
	return t
}

func (a *attempt) spreadFilter(s spread) func(*verdict) {
	now, own := a.tally(s), 0
	opened := now
	if len(now.counted) < len(a.nodes) {
		open := s
		open.honorsLabels, open.honorsTaints = false, false
		opened = a.tally(open)
	}
	if len(s.selector) > 0 && s.selector.Matches(a.pod.Labels) {
		own = 1
	}
	// A description does not show which nodes count.
	trusted := a.trustsAbsence(skewed, a.pod.Namespace) && (!a.pod.Partial || a.refusal.names(skewed))
	return func(v *verdict) {
		t := now
		if !now.counted[v.node] && opened.counted[v.node] { // what would let this node in makes others count too
			t = opened
		}
		switch d, labelled := v.node.domain(s.topology); {
		case v.has(skewed) || labelled && t.pods[d]+own-t.fewest <= s.maxSkew:
		case !v.node.labelsKnown() || labelled && !trusted:
			v.unknown[spreadStage] = true
		case !labelled:
			v.add(a.spreadObstacle(s, t, "no label "+s.topology))
		default:
			v.add(a.spreadObstacle(s, t, fmt.Sprintf("%s has %d such pods and the emptiest %d", d, t.pods[d], t.fewest)))
		}
	}
}

func (a *attempt) spreadObstacle(s spread, t tally, have string) obstacle {
	return obstacle{kind: skewed, detail: "spread: " + have, explain: func() (kube.Values, []model.Location) {
		var edits []kube.Edit
		for _, each := range a.pod.spreads { // they count only nodes that have the labels of all, so none can be eased alone
			edits = append(edits, kube.Set(each.path+"/whenUnsatisfiable", "ScheduleAnyway"))
			if each.minDomains > 0 {
				edits = append(edits, kube.Remove(each.path+"/minDomains"))
			}
		}
		values := kube.Values{
			"want": s.selector.String(), "topology": s.topology, "skew": strconv.Itoa(s.maxSkew), "have": have, "patch": a.pod.workload.Patch(edits...),
		}
		if len(t.pods) < s.minDomains {
			values["domains"] = strconv.Itoa(s.minDomains)
		}
		return values, []model.Location{kube.Cite(a.Cluster, a.pod.object, []string{"topologySpreadConstraints", s.topology}, "Topology Spread", s.topology)}
	}}
}
