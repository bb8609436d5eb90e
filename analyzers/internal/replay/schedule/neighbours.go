package schedule

import (
	"slices"
	"strconv"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/index/model"
)

// domain is the nodes that have one value of a topology label.
type domain struct{ key, value string }

func (d domain) String() string { return d.key + "=" + d.value }

func (n *node) domain(key string) (domain, bool) {
	value, has := n.labels[key]
	return domain{key, value}, has
}

// trustsAbsence reports whether a filter may fail because some pod is not in the bundle.
func (a *attempt) trustsAbsence(k kind, namespaces ...string) bool {
	return a.refusal.names(k) || len(namespaces) > 0 && !slices.ContainsFunc(namespaces, func(namespace string) bool {
		return a.Coverage(model.Pod, namespace, a.pod.At.File) == cluster.NotCollected ||
			slices.ContainsFunc(a.byNamespace[namespace], func(r resident) bool { return r.TableOnly })
	})
}

// namespacesOf lists the namespaces that a term applies to, or none if that is unknown.
func (a *attempt) namespacesOf(term podTerm) []string {
	if !term.byLabels {
		return term.namespaces
	}
	return slices.DeleteFunc(kube.Names(a.All(kube.Namespace)), func(namespace string) bool { return !a.covers(term, namespace) })
}

// affinityFilter wants, in the node's domain of each term, a pod that meets all terms.
func (a *attempt) affinityFilter() func(*verdict) {
	terms, occupied := a.pod.attracted, map[domain]bool{}
	meetsAll := func(r resident) bool {
		return !slices.ContainsFunc(terms, func(term podTerm) bool { return !a.selects(term, r.Pod) })
	}
	var companions []string
	for _, r := range a.selected(terms[0]) {
		for _, term := range terms {
			if d, labelled := r.node.domain(term.topology); labelled && meetsAll(r) {
				occupied[d] = true
			}
		}
		if meetsAll(r) && !slices.Contains(companions, r.node.Name) {
			companions = append(companions, r.node.Name)
		}
	}
	first := len(occupied) == 0 && meetsAll(resident{Pod: a.pod.Pod}) // the first pod of a group that keeps together may go anywhere
	trusted := a.trustsAbsence(noCompanion, a.namespacesOf(terms[0])...)
	return func(v *verdict) {
		for _, term := range terms {
			switch d, labelled := v.node.domain(term.topology); {
			case labelled && (first || occupied[d]):
			case !v.node.labelsKnown() || labelled && !trusted:
				v.unknown[neighbourStage] = true
			default:
				v.add(a.companionObstacle(term, labelled, companions))
				return
			}
		}
	}
}

func (a *attempt) companionObstacle(term podTerm, labelled bool, companions []string) obstacle {
	have := "no such pod in its " + term.topology
	if !labelled {
		have = "no label " + term.topology
	}
	return obstacle{kind: noCompanion, detail: "pod affinity to " + term.selector.String() + ": " + have, explain: func() (kube.Values, []model.Location) {
		return kube.Values{
			"want": term.selector.String(), "topology": term.topology, "have": have, "companions": kube.List(companions),
			"patch": a.pod.workload.Patch(kube.Remove("affinity/podAffinity/" + required)),
		}, []model.Location{a.Cite(a.pod.object, "podAffinity", required)}
	}}
}

// rival is a placed pod that keeps the pod out of its domain, by the term of either.
type rival struct {
	resident
	term podTerm
}

func (a *attempt) antiAffinityFilter() func(*verdict) {
	own, theirs := map[domain]rival{}, map[domain]rival{}
	var keys []string
	note := func(rivals map[domain]rival, r rival) {
		if d, labelled := r.node.domain(r.term.topology); labelled && rivals[d].Pod == nil {
			if rivals[d] = r; !slices.Contains(keys, d.key) {
				keys = append(keys, d.key)
			}
		}
	}
	for _, term := range a.pod.repelled {
		for _, r := range a.selected(term) {
			note(own, rival{r, term})
		}
	}
	for _, alike := range a.repellers {
		if !alike[0].term.selector.Matches(a.pod.Labels) {
			continue
		}
		for _, r := range alike {
			if a.selects(r.term, a.pod.Pod) && !a.isMutual(r) {
				note(theirs, r)
			}
		}
	}
	return func(v *verdict) {
		v.unknown[neighbourStage] = v.unknown[neighbourStage] || a.pod.Partial || len(a.pod.repelled) > 0 && !v.node.labelsKnown()
		for _, key := range keys {
			d, labelled := v.node.domain(key)
			if r, taken := own[d]; labelled && taken && !v.has(repels) {
				v.add(a.rivalObstacle(repels, r))
			}
			if r, taken := theirs[d]; labelled && taken && !v.has(repelledBy) {
				v.add(a.rivalObstacle(repelledBy, r))
			}
		}
	}
}

// isMutual reports whether a replica of the pod's own workload keeps it away by a rule that the pod has too.
func (a *attempt) isMutual(r rival) bool {
	return r.workload.Key == a.pod.workload.Key &&
		slices.ContainsFunc(a.pod.repelled, func(own podTerm) bool { return own.topology == r.term.topology && a.selects(own, r.Pod) })
}

func (a *attempt) rivalObstacle(k kind, r rival) obstacle {
	owner := r.workload
	detail := "anti-affinity to " + r.term.selector.String() + ": " + owner.String() + " is there"
	if k == repelledBy {
		detail = "the anti-affinity of " + owner.String() + " keeps " + r.term.selector.String() + " away"
	}
	return obstacle{kind: k, detail: detail, explain: func() (kube.Values, []model.Location) {
		values := kube.Values{"want": r.term.selector.String(), "topology": r.term.topology, "holder": qualified(r.Pod), "rival": owner.String()}
		other := a.Get(model.Pod, r.Namespace, r.Name)
		if owner.Key == a.pod.workload.Key {
			a.addOwnReplicas(values)
		} else if path := r.term.path; k == repels {
			if len(a.pod.repelled) > 1 {
				path = "affinity/podAntiAffinity/" + required
			}
			values["patch"] = a.pod.workload.Patch(kube.Remove(path))
		}
		if k == repelledBy {
			return values, []model.Location{a.Cite(other, "podAntiAffinity", required)}
		}
		return values, []model.Location{a.Cite(a.pod.object, "podAntiAffinity", required), a.Cite(other, "nodeName")}
	}}
}

// addOwnReplicas words the way out when a workload's own pods are in the way: fewer replicas, or a rollout that
// stops an old pod first.
func (a *attempt) addOwnReplicas(values kube.Values) {
	placed, older := 0, false
	for _, r := range a.byNamespace[a.pod.Namespace] {
		if !r.Deleting && r.workload.Key == a.pod.workload.Key {
			placed, older = placed+1, older || r.Owner != a.pod.Owner
		}
	}
	switch kind := a.pod.workload.Kind; {
	case older && kind == model.Deployment:
		values["rollout"] = a.pod.workload.Name
	case placed > 0 && (kind == model.Deployment || kind == model.StatefulSet || kind == model.ReplicaSet):
		values["replicas"] = strconv.Itoa(placed)
	}
}
