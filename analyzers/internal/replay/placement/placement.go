// Package placement says why Longhorn finds no place for a replica.
package placement

import (
	"cmp"
	"maps"
	"slices"

	"bundlelens/analyzers/internal/longhorn"
	"bundlelens/analyzers/internal/longhorn/scheduler"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/internal/replay"
	"bundlelens/index/model"
)

const (
	mixed        = "replica-no-disk-fits"
	pinned       = "replica-pinned"
	evicted      = "replica-eviction-has-no-target"
	diskReplaced = "replica-disk-replaced"
)

// A volume has at most 20 replicas, so steps for more nodes than that are never needed.
const mostMended = 20

// The filters that have a finding of their own, when they alone are in the way.
var ownChecks = []scheduler.Filter{
	scheduler.NodeNotReady, scheduler.Cordoned, scheduler.NodeDisabled, scheduler.NoImage, scheduler.NoManager, scheduler.NodeTags,
	scheduler.SameNode, scheduler.SameZone, scheduler.DiskDisabled, scheduler.DiskType, scheduler.DiskTags,
	scheduler.TooSmall, scheduler.LowFree, scheduler.OverReserved, scheduler.OverProvisioned,
}

func checkOf(filter scheduler.Filter) string { return "replica-" + string(filter) }

// Replays returns the replay of the replica scheduler.
func Replays() []replay.Replay {
	reports := map[string][]string{mixed: supplied, pinned: supplied, evicted: supplied, diskReplaced: supplied}
	for _, filter := range ownChecks {
		reports[checkOf(filter)] = supplied
	}
	return []replay.Replay{{Name: "why Longhorn places no replica", Reports: reports, Run: run}}
}

func run(scene *replay.Scene) []replay.Decision {
	stuck := map[string]bool{}
	for _, sighting := range scene.Stuck("longhorn-volume-unschedulable") {
		stuck[sighting.Subjects[0].Name] = true
	}
	if len(stuck) == 0 {
		return nil
	}
	s := longhorn.Read(scene.Cluster)
	var drafts []*draft
	demand := newDemand(s)
	for _, v := range s.Volumes {
		if stuck[v.Name] && scheduler.Replayable(s, v) {
			if p := newProblem(s, v); p != nil {
				demand.add(p)
				drafts = append(drafts, p.draft())
			}
		}
	}
	shared := demand.settings()
	var decisions []replay.Decision
	for _, d := range drafts {
		decisions = append(decisions, d.finish(shared))
	}
	return decisions
}

// problem is a volume that lacks a place for a replica.
type problem struct {
	scheduler.Request
	system          *longhorn.System
	placed, missing int
	leaving         []string // the nodes of replicas that are being evicted

	spots            []scheduler.Spot
	culprits, others []scheduler.Spot   // none if a spot is open
	blocking         []scheduler.Filter // decisive on some culprit
	check            string
	chosen           []string // the culprits that would take the replicas once they are mended
}

// newProblem returns nil if no replica is missing.
func newProblem(s *longhorn.System, v *longhorn.Volume) *problem {
	p := &problem{Request: scheduler.Request{Volume: v}, system: s}
	for _, r := range v.Replicas {
		switch {
		case r.Failed():
		case r.Node == "":
			p.Pinned = cmp.Or(r.String("spec.hardNodeAffinity"), p.Pinned)
		case r.Evicting():
			p.leaving = append(p.leaving, r.Node)
		default:
			p.placed++
		}
	}
	if p.missing = v.Wanted - p.placed; v.StrictLocal() {
		p.Pinned = cmp.Or(v.String("spec.nodeID"), p.Pinned)
	} else if p.missing > 0 { // a copy anywhere matters more than a local one
		p.Pinned = ""
	}
	if p.missing <= 0 && p.Pinned == "" {
		return nil
	}
	p.missing = max(p.missing, 1)
	if p.spots = scheduler.Spots(s, p.Request); slices.ContainsFunc(p.spots, scheduler.Spot.Open) {
		p.placeSome()
	}
	if !slices.ContainsFunc(p.spots, scheduler.Spot.Open) {
		p.blame()
		p.check = p.checkFor()
	}
	return p
}

// placeSome makes the problem one of the replicas that are left, if only some find a place.
func (p *problem) placeSome() {
	some, v := p.try(nil, scheduler.Change{}), p.Volume
	if len(some) == p.missing {
		return
	}
	p.Volume, p.placed, p.missing = v.With(nil), p.placed+len(some), p.missing-len(some)
	for _, spot := range some {
		p.Volume.Replicas = append(p.Volume.Replicas, spot.Replica(v))
	}
	p.spots = scheduler.Spots(p.system, p.Request)
}

// draft is a decision that waits for the settings which must do for all volumes.
type draft struct {
	replay.Decision
	problem             *problem // with only the culprits that get a step
	values              map[string]string
	evidence            []model.Location
	raisable, lowerable bool // one of those settings is in the way
}

// draft lets go of most spots, of which there is one for each volume and disk.
func (p *problem) draft() *draft {
	d := &draft{Decision: replay.Decision{Subjects: []model.Key{p.Volume.Key}, Candidates: replay.Compare(candidatesOf(p.spots))}}
	if len(p.culprits) == 0 {
		return d
	}
	d.values, d.evidence = p.values(), p.evidence()
	d.raisable, d.lowerable = p.heldBy(scheduler.OverProvisioned), p.heldBy(scheduler.LowFree)
	p.describeFixes(d.values)
	d.Subjects = slices.Grow(d.Subjects, len(p.culprits))
	for _, spot := range p.culprits {
		if !spot.Has(scheduler.SameNode, scheduler.SameZone) && p.check != evicted {
			d.Subjects, d.Node = append(d.Subjects, spot.Node.Key), cmp.Or(d.Node, spot.Node.Name)
		}
	}
	if p.check == evicted {
		d.Node = p.leaving[0]
	}
	d.problem = new(*p)
	d.problem.spots, d.problem.others, d.problem.culprits = nil, nil, slices.Clone(p.culprits[:min(len(p.culprits), mostMended)])
	return d
}

func (d *draft) finish(common settings) replay.Decision {
	decision, p := d.Decision, d.problem
	if p == nil {
		return decision
	}
	if d.raisable {
		d.values["raise"] = common.raise
	}
	if d.lowerable {
		d.values["lower"] = common.lower
	}
	for _, spot := range p.culprits {
		values := maps.Clone(d.values)
		maps.Copy(values, p.spotValues(spot, common))
		decision.Decisive = append(decision.Decisive, replay.Check{Name: p.check, Outcome: replay.Fail, Values: values, Reasons: p.reasons(), Evidence: d.evidence})
	}
	return decision
}

// evidence cites an obstacle of each of the first nodes, and then the volume's own complaint.
func (p *problem) evidence() []model.Location {
	const mostCited = 3
	var cited []model.Location
	for _, spot := range p.culprits[:min(len(p.culprits), mostCited)] {
		first := decisive(spot)[0]
		obstacle := spot.Obstacles[slices.IndexFunc(spot.Obstacles, func(o scheduler.Obstacle) bool { return o.Filter == first })]
		cited = append(cited, p.system.Cite(obstacle.Object, obstacle.Trail...))
	}
	return append(cited, p.system.Cite(p.Volume.Object, "conditions", "SchedulingFailure"))
}

// reasons leaves the judgement to the table, unless the input may lack nodes, replicas or settings.
func (p *problem) reasons() []reason.Reason {
	if len(p.system.All(model.LonghornSetting)) > 0 && (len(p.Volume.Replicas) > 0 || p.system.Collected(model.Replica)) {
		return nil
	}
	return []reason.Reason{{Code: "replayed-in-part", Weight: reason.Supports, Text: "the objects show it, if Longhorn's settings and replicas that the input lacks are as usual"}}
}

func candidatesOf(spots []scheduler.Spot) []replay.Candidate {
	candidates := make([]replay.Candidate, 0, len(spots))
	for _, spot := range spots {
		candidate := replay.Candidate{Key: spot.Node.Key}
		if len(spot.Node.Disks) > 1 {
			candidate.Key.Name += " " + spot.Disk.Path
		}
		for _, obstacle := range telling(spot) {
			candidate.Checks = append(candidate.Checks, replay.Check{Name: checkOf(obstacle.Filter), Outcome: replay.Fail, Detail: obstacle.Detail})
		}
		candidates = append(candidates, candidate)
	}
	return candidates
}
