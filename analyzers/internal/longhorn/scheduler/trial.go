package scheduler

import (
	"cmp"
	"slices"

	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/longhorn"
)

// Trial places replicas in a cluster as it would be after a change, to see whether that change is a fix. What it
// has placed takes up room for the next.
type Trial struct {
	system *longhorn.System
	berths []*berth // the roomiest first
}

// berth is a spot in a trial.
type berth struct {
	Spot
	reserved, room       int64
	addedBytes, addedUse int64 // the nominal and the actual size of the replicas that it got
	position             int   // among the spots, which settles equal room
}

// state returns the disk as the trial has left it.
func (b *berth) state() longhorn.Disk {
	if b.Disk == nil {
		return longhorn.Disk{}
	}
	d := *b.Disk
	d.Reserved, d.Scheduled, d.Available = b.reserved, d.Scheduled+b.addedBytes, d.Available-b.addedUse
	return d
}

func roomiestFirst(a, b *berth) int {
	return cmp.Or(cmp.Compare(b.room, a.room), a.position-b.position)
}

// Change is what a trial assumes for one volume.
type Change struct {
	Spec   map[string]any // other values for fields of the volume's spec
	Mended []Spot         // with the obstacles that are gone
}

// NewTrial starts a trial with other values for some settings.
func NewTrial(s *longhorn.System, settings map[string]string) *Trial {
	spots := allSpots(s)
	t, berths := &Trial{system: s.With(settings), berths: make([]*berth, len(spots))}, make([]berth, len(spots))
	for i, spot := range spots {
		t.berths[i], berths[i] = &berths[i], berth{Spot: spot, position: i}
	}
	t.setReserves(nil)
	return t
}

// setReserves gives the usual reserve to the disks on which a large one is mended, and their own to all others.
func (t *Trial) setReserves(mended map[*longhorn.Node][]Spot) {
	for _, b := range t.berths {
		if b.Disk == nil {
			continue
		}
		b.reserved = b.Disk.Reserved
		if slices.ContainsFunc(mended[b.Node], func(spot Spot) bool { return spot.Disk == b.Disk && spot.Has(OverReserved) }) {
			b.reserved = UsualReserve(b.Disk)
		}
		state := b.state()
		b.room = t.system.Limit(&state) - state.Scheduled
	}
	slices.SortFunc(t.berths, roomiestFirst)
}

// Place returns the spots that up to so many more replicas get. Like Longhorn, it prefers the disk with most room.
func (t *Trial) Place(request Request, change Change, replicas int) []Spot {
	request.Volume = request.Volume.With(change.Spec)
	r := newRun(t.system, request)
	r.inTrial, r.mended = true, make(map[*longhorn.Node][]Spot, len(change.Mended))
	for _, spot := range change.Mended {
		r.mended[spot.Node] = append(r.mended[spot.Node], spot)
	}
	if slices.ContainsFunc(change.Mended, func(spot Spot) bool { return spot.Has(OverReserved) }) {
		t.setReserves(r.mended)
		defer t.setReserves(nil)
	}
	var placed []Spot
	for v := request.Volume; len(placed) < replicas; {
		open := slices.IndexFunc(t.berths, r.spread().admits)
		if open < 0 {
			break
		}
		spot := t.berths[open].Spot
		t.load(open, v)
		v.Replicas, placed = append(v.Replicas, spot.Replica(v)), append(placed, spot)
	}
	return placed
}

func (s *spread) admits(b *berth) bool {
	return len(s.excludes(b.Node)) == 0 && Spot{Obstacles: s.allObstacles(b.Spot, new(b.state()))}.Open()
}

// load puts a replica on a berth, and moves that to its new rank.
func (t *Trial) load(rank int, v *longhorn.Volume) {
	b := t.berths[rank]
	if b.Disk == nil {
		return
	}
	b.addedBytes, b.addedUse, b.room = b.addedBytes+v.Bytes, b.addedUse+v.Used, b.room-v.Bytes
	others := slices.Delete(t.berths, rank, rank+1)
	rank, _ = slices.BinarySearchFunc(others, b, roomiestFirst)
	t.berths = slices.Insert(others, rank, b)
}

// Replica returns the replica that a volume would have on the spot.
func (s Spot) Replica(v *longhorn.Volume) *longhorn.Replica {
	replica := &longhorn.Replica{Object: &cluster.Object{Object: v.Object.Object}, Volume: v.Name, Node: s.Node.Name, Assumed: true}
	if s.Disk != nil {
		replica.Disk = s.Disk.UUID
	}
	return replica
}

// Softening returns the settings that make some levels soft for a volume, and the fields where it has its own say.
func Softening(s *longhorn.System, v *longhorn.Volume, levels []Level) (settings map[string]string, spec map[string]any) {
	settings, spec = map[string]string{}, map[string]any{}
	for _, level := range levels {
		switch soft, own := level.Soft(s, v); {
		case soft:
		case own:
			spec[level.Field] = "enabled"
		default:
			settings[level.Setting] = "true"
		}
	}
	return settings, spec
}

// unmended leaves out the obstacles that a trial takes as gone from a disk or, for nil, from its node.
func (r *run) unmended(node *longhorn.Node, d *longhorn.Disk, obstacles []Obstacle) []Obstacle {
	return slices.DeleteFunc(obstacles, func(o Obstacle) bool {
		return o.Filter != OverReserved && slices.ContainsFunc(r.mended[node], func(spot Spot) bool {
			// A disk of the wrong type is mended by a new one.
			return (d == nil || spot.Disk == d) && (spot.Has(o.Filter) || d != nil && spot.Has(DiskType))
		})
	})
}
