// Package schedule replays the default scheduler's filters for each pod that has no node. It runs every filter on
// every node, fills in from the scheduler's message what the objects do not show, and blames the obstacles of the
// nodes that come nearest.
package schedule

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/replay"
	"bundlelens/analyzers/internal/replay/kube"
	"bundlelens/index/model"
)

// Replays returns the scheduler's replays.
func Replays() []replay.Replay {
	with := func(names ...string) []string {
		return slices.Concat(kube.WorkloadValues, []string{"field", "nearest", "where", "also"}, names)
	}
	shortage := with("resource", "want", "left", "largest", "size", "fits", "meant")
	labels := with("want", "have", "offered", "labels", "patch")
	rivals := with("want", "topology", "holder", "rival", "rollout", "replicas", "patch")
	return []replay.Replay{{
		Name: "why pods are not scheduled",
		Run:  run,
		Reports: map[string][]string{
			cordoned.check: with("hidden"), unwell.check: with("taint"), tainted.check: with("hidden", "taint", "untaint", "near", "patch"),
			selectorUnmet.check: labels, affinityUnmet.check: labels,
			portTaken.check:   with("port", "holder", "rollout", "replicas", "patch"),
			tooManyPods.check: with("have"), shortOfCPU.check: shortage, shortOfMemory.check: shortage, shortOfDisk.check: shortage, shortOfDevice.check: shortage,
			claimHeld.check: with("holder", "rollout", "replicas"), diskHeld.check: with("disk", "holder"), tooManyVolumes.check: with("driver", "want", "used", "have"),
			volumeElsewhere.check: with("want", "have"), noVolume.check: with("class", "places", "allowed"), noStorage.check: with("class", "want", "have"),
			skewed.check:      with("want", "topology", "skew", "have", "domains", "patch"),
			noCompanion.check: with("want", "topology", "have", "companions", "patch"), repels.check: rivals, repelledBy.check: rivals,
			gated: with("gates"), schedulerMissing: with("scheduler", "near", "patch"), notConsidered: with(), selectionNoted: with(),
		},
	}}
}

func run(scene *replay.Scene) []replay.Decision {
	var decisions []replay.Decision
	const undecided = -1
	decided, worlds, idle := map[string]int{}, map[int]*world{}, &schedulers{Scene: scene}
	for summed := range scene.Pods() {
		key := summed.Key
		if summed.Node != "" || summed.Phase != "Pending" || summed.Deleting {
			continue
		}
		p := readPod(scene.Cluster, scene.Get(key.Kind, key.Namespace, key.Name))
		said := lastWord(scene.Cluster, p.object)
		template := p.template(said.Text)
		if at, known := decided[template]; known {
			if at != undecided {
				decisions[at].Subjects = append(decisions[at].Subjects, key)
			}
			continue
		}
		decision, ok := idle.beforeFilters(p, said)
		if input := scene.Bundle().File(p.At.File).Input; !ok && (said.Text != "" || p.object.Condition("PodScheduled") != nil) {
			if worlds[input] == nil {
				worlds[input] = newWorld(scene, p.At.File)
			}
			decision, ok = worlds[input].attempt(p, said).decide()
		}
		if decided[template] = undecided; ok {
			decision.Subjects = []model.Key{key}
			decided[template], decisions = len(decisions), append(decisions, decision)
		}
	}
	return decisions
}

// lastWord returns what the scheduler last said of a pod.
func lastWord(c *cluster.Cluster, pod *cluster.Object) kube.Said {
	if message := pod.Condition("PodScheduled").String("message"); message != "" {
		return kube.Quote(c, pod, message)
	}
	said, _ := kube.LastEvent(c, pod.Key, func(event cluster.Event) bool {
		return event.Reason == "FailedScheduling" && !strings.HasPrefix(event.Message, "skip schedule")
	})
	return said
}

// template is equal for the pods of a workload that the filters cannot tell apart.
func (p *pod) template(message string) string {
	own := maps.Clone(p.Labels)
	for _, ordinal := range []string{"statefulset.kubernetes.io/pod-name", "apps.kubernetes.io/pod-index", "batch.kubernetes.io/job-completion-index"} {
		delete(own, ordinal)
	}
	parts := []any{p.workload.Key, own, p.Requests, hostPorts(p.Pod), p.Claims, message}
	for _, field := range []string{"nodeSelector", "affinity", "tolerations", "topologySpreadConstraints", "schedulingGates", "schedulerName"} {
		parts = append(parts, p.spec[field])
	}
	text, err := json.Marshal(parts)
	if err != nil {
		return p.Namespace + "/" + p.Name
	}
	return string(text)
}

// decide reports false if the nodes are not why the pod waits.
func (a *attempt) decide() (replay.Decision, bool) {
	candidates := make([]replay.Candidate, len(a.verdicts))
	for i, v := range a.verdicts {
		candidates[i] = replay.Candidate{Key: v.node.Key, Checks: a.checks(v)}
	}
	decision := replay.Decision{Candidates: replay.Compare(candidates)}
	if a.lacksNodes() && !a.Input(a.pod.At.File).Excerpt {
		decision.Lacks = []model.Kind{model.Node}
	}
	if len(a.nodes) > 0 && !a.someNodeOpen() || len(a.unplaced) > 0 && a.refusal.whole() {
		decision.Decisive = a.causes()
		return decision, len(decision.Decisive) > 0
	}
	// A node that fits is worth a word, unless the scheduler never came to the nodes, as when a claim is not bound.
	fits := slices.ContainsFunc(candidates, func(c replay.Candidate) bool { return len(c.Checks) == 0 })
	return decision, fits && len(a.refusal.counts) > 0
}

func (a *attempt) checks(v *verdict) []replay.Check {
	checks := make([]replay.Check, 0, len(v.obstacles))
	for _, o := range v.obstacles {
		checks = append(checks, replay.Check{Name: o.check, Outcome: replay.Fail, Detail: o.detail})
	}
	if len(checks) > 0 || len(a.unplaced) == 0 && !slices.Contains(v.unknown[:], true) {
		return checks
	}
	var told []string
	for _, c := range a.unplaced {
		told = append(told, strconv.Itoa(c.nodes)+" "+c.text)
	}
	if len(told) == 0 {
		return []replay.Check{{}}
	}
	return []replay.Check{{Detail: "the scheduler says, without naming them: " + strings.Join(told, ", ")}}
}
