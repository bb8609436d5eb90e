// Package scheduler finds out which disks Longhorn would accept for one more replica of a volume. Longhorn stops
// at a node's first obstacle and mostly keeps it to itself; this lists them all, with their numbers.
package scheduler

import (
	"slices"
	"strings"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/longhorn"
	"bundlelens/analyzers/report"
	"bundlelens/index/model"
)

// Filter is one of the scheduler's tests.
type Filter string

// The filters of nodes, of the spread of replicas, of disks and of their space.
const (
	NodeNotReady Filter = "node-not-ready"
	Cordoned     Filter = "cordoned"
	NodeDisabled Filter = "node-disabled"
	V2Disabled   Filter = "v2-disabled"
	Elsewhere    Filter = "elsewhere" // the replica is tied to another place
	NoManager    Filter = "no-instance-manager"
	NoImage      Filter = "no-engine-image"
	NodeTags     Filter = "node-tags"

	SameNode    Filter = "same-node"
	SameZone    Filter = "same-zone"
	SameDisk    Filter = "same-disk"
	AwaitsReuse Filter = "awaits-reuse" // a failed replica keeps its place, since it may be rebuilt there

	NoDisk       Filter = "no-disk"
	DiskDisabled Filter = "disk-disabled"
	DiskNotReady Filter = "disk-not-ready"
	DiskType     Filter = "disk-type"
	DiskTags     Filter = "disk-tags"

	TooSmall        Filter = "too-small" // even when empty
	LowFree         Filter = "low-free"
	OverReserved    Filter = "over-reserved"
	OverProvisioned Filter = "over-provisioned"
)

// Obstacle is a filter that puts a spot out.
type Obstacle struct {
	Filter Filter
	Detail string          // such as "needs 50 GiB; 38 GiB left …"
	Object *cluster.Object // that shows it
	Trail  []string        // to the line, for Cluster.Cite
}

// Spot is a disk of a node, or a node without disks.
type Spot struct {
	Node      *longhorn.Node
	Disk      *longhorn.Disk // nil if the node has none
	Obstacles []Obstacle
}

// Has reports whether one of some filters puts the spot out.
func (s Spot) Has(filters ...Filter) bool {
	return slices.ContainsFunc(s.Obstacles, func(o Obstacle) bool { return slices.Contains(filters, o.Filter) })
}

// Open reports whether a replica can be built here, anew or from a failed one.
func (s Spot) Open() bool {
	return !slices.ContainsFunc(s.Obstacles, func(o Obstacle) bool { return o.Filter != AwaitsReuse })
}

// Request asks for the place of one more replica.
type Request struct {
	Volume  *longhorn.Volume
	Pinned  string // the only node that will do, if any
	Drained string // a node to take as cordoned
}

// selector is the tags that a volume or its backing image asks for.
type selector struct {
	of           string
	nodes, disks []string
}

type run struct {
	*longhorn.System
	Request
	selectors []selector
	image     *cluster.Object
	source    *longhorn.Volume // of a linked clone
	needs     string           // begins a detail about space
	inTrial   bool
	mended    map[*longhorn.Node][]Spot
}

// Knowable reports whether the input holds all that the scheduler reads about a volume.
func Knowable(s *longhorn.System, v *longhorn.Volume) bool {
	backing := v.String("spec.backingImage")
	return Replayable(s, v) && (backing == "" || s.Before("1.7.0") || s.Get(longhorn.BackingImageKind, v.Namespace, backing) != nil)
}

// Replayable reports whether the input holds enough for the obstacles to be real, though there may be more.
func Replayable(s *longhorn.System, v *longhorn.Volume) bool {
	return longhorn.Whole(v.Object) && v.Bytes > 0 && len(s.Nodes) > 0 && (len(v.Replicas) > 0 || v.State != "attached") &&
		!slices.ContainsFunc(s.Nodes, func(n *longhorn.Node) bool { return !longhorn.Whole(n.Object) || n.Readiness == nil }) &&
		!slices.ContainsFunc(v.Replicas, func(r *longhorn.Replica) bool { return !longhorn.Whole(r.Object) })
}

// Spots runs every filter on every disk.
func Spots(s *longhorn.System, request Request) []Spot {
	spots, spread := allSpots(s), newRun(s, request).spread()
	for i := range spots {
		spots[i].Obstacles = spread.allObstacles(spots[i], spots[i].Disk)
	}
	return spots
}

func allSpots(s *longhorn.System) []Spot {
	spots := make([]Spot, 0, len(s.Nodes))
	for _, node := range s.Nodes {
		if len(node.Disks) == 0 {
			spots = append(spots, Spot{Node: node})
		}
		for _, disk := range node.Disks {
			spots = append(spots, Spot{Node: node, Disk: disk})
		}
	}
	return spots
}

func newRun(s *longhorn.System, request Request) *run {
	v := request.Volume
	r := &run{System: s, Request: request, image: s.EngineImage(v.Image()), source: cloneSource(s, v), needs: "needs " + report.BinarySize(v.Bytes) + "; "}
	r.selectors = []selector{{"the volume", v.Strings("spec.nodeSelector"), v.Strings("spec.diskSelector")}}
	if backing := s.Get(longhorn.BackingImageKind, v.Namespace, v.String("spec.backingImage")); backing != nil && !s.Before("1.7.0") {
		r.selectors = append(r.selectors, selector{"its backing image", backing.Strings("spec.nodeSelector"), backing.Strings("spec.diskSelector")})
	}
	return r
}

// excludes returns the obstacles of a node that still stand.
func (r *run) excludes(node *longhorn.Node) []Obstacle {
	return r.unmended(node, nil, r.nodeObstacles(node))
}

// allObstacles takes the state of the spot's disk, which a trial may have changed.
func (s *spread) allObstacles(spot Spot, state *longhorn.Disk) []Obstacle {
	node, disk := spot.Node, spot.Disk
	found := append(s.excludes(node), s.obstacles(node)...)
	if !s.waivesTags(node) {
		found = append(found, s.unmended(node, nil, s.nodeTagObstacles(node))...)
	}
	if disk == nil {
		return append(found, s.unmended(node, nil, []Obstacle{at(node, NoDisk, "has no disk", "disks")})...)
	}
	return slices.Concat(found, s.unmended(node, disk, s.run.diskObstacles(state)), s.diskObstacles(disk))
}

// OpenNodes returns the nodes that could take the replica.
func OpenNodes(spots []Spot) []string {
	var nodes []string
	for _, spot := range spots {
		if spot.Open() {
			nodes = append(nodes, spot.Node.Name)
		}
	}
	return slices.Compact(nodes)
}

func at(node *longhorn.Node, filter Filter, detail string, trail ...string) Obstacle {
	return Obstacle{Filter: filter, Detail: detail, Object: node.Object, Trail: slices.DeleteFunc(trail, func(step string) bool { return step == "" })}
}

// nodeObstacles are those that take a node out before its replicas are even counted.
func (r *run) nodeObstacles(node *longhorn.Node) []Obstacle {
	var found []Obstacle
	switch {
	case node.Deleting:
		return []Obstacle{at(node, NodeNotReady, "is being deleted", "deletionTimestamp")}
	case !node.Ready():
		reason := node.Readiness.String("reason")
		found = append(found, at(node, NodeNotReady, strings.TrimSuffix("is not ready ("+reason+")", " ()"), "conditions", reason))
	default: // a node that is down takes its pods with it
		found = r.processObstacles(node)
	}
	drained := node.Name == r.Drained && r.Setting("disable-scheduling-on-cordoned-node") != "false"
	if longhorn.Fails(node.Schedulability) || drained {
		found = append(found, at(node, Cordoned, "is cordoned", "conditions", "KubernetesNodeCordoned"))
	}
	if !node.AllowsScheduling {
		found = append(found, at(node, NodeDisabled, "has scheduling disabled"+evicting(node.Map("spec")), "spec:", "allowScheduling"))
	}
	if r.Pinned != "" && r.Pinned != node.Name {
		found = append(found, at(node, Elsewhere, "the replica must be on "+r.Pinned))
	}
	if r.Request.Volume.DataEngine == "v2" {
		const label = "node.longhorn.io/disable-v2-data-engine"
		if host := r.Get(model.Node, "", node.Name); host != nil && host.Map("metadata.labels").Text(label) == "true" {
			found = append(found, Obstacle{V2Disabled, "has the v2 data engine disabled by a label", host, []string{label}})
		}
	}
	return found
}

func evicting(spec model.Fields) string {
	if spec.Bool("evictionRequested") {
		return " and eviction requested"
	}
	return ""
}

func (r *run) processObstacles(node *longhorn.Node) []Obstacle {
	var found []Obstacle
	engine := r.Request.Volume.DataEngine
	switch manager := r.ManagerFor(node, engine); {
	case r.Before("1.7.0") || len(r.Managers) == 0:
	case manager == nil:
		found = append(found, at(node, NoManager, "has no current "+engine+" instance manager"))
	case manager.State != "running":
		found = append(found, Obstacle{NoManager, "has no running instance manager", manager.Object, []string{"currentState"}})
	}
	if engine == "v1" && longhorn.LacksEngineImage(r.image, node.Name) {
		found = append(found, Obstacle{NoImage, "lacks the engine image", r.image, []string{"nodeDeploymentMap", node.Name}})
	}
	return found
}

func (r *run) nodeTagObstacles(node *longhorn.Node) []Obstacle {
	if mismatch := r.tagMismatch(NodeTags, node.Tags); mismatch != "" {
		return []Obstacle{at(node, NodeTags, "the node "+mismatch, "spec:", "name: "+node.Name, "tags")}
	}
	return nil
}

// tagMismatch says what is wrong with the tags of a node or of a disk, or returns "".
func (r *run) tagMismatch(filter Filter, tags []string) string {
	has := func() string {
		if len(tags) == 0 {
			return "has no tags"
		}
		return "is tagged " + longhorn.List(tags)
	}
	for _, selector := range r.selectors {
		wanted, setting := selector.nodes, "allow-empty-node-selector-volume"
		if filter == DiskTags {
			wanted, setting = selector.disks, "allow-empty-disk-selector-volume"
		}
		switch {
		case slices.ContainsFunc(wanted, func(tag string) bool { return !slices.Contains(tags, tag) }):
			return has() + ", but " + selector.of + " asks for " + longhorn.List(wanted)
		case len(wanted) == 0 && len(tags) > 0 && r.Value(setting) == "false":
			return has() + ", " + selector.of + " asks for no tag, and " + setting + " is false"
		}
	}
	return ""
}
