package placement

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"bundlelens/analyzers/internal/longhorn"
	"bundlelens/analyzers/internal/longhorn/scheduler"
)

// telling leaves out a failed replica, which can be rebuilt where it is, and the room on a node that holds a
// replica, which that very replica uses up.
func telling(spot scheduler.Spot) []scheduler.Obstacle {
	return except(spot.Obstacles, func(o scheduler.Obstacle) bool {
		return o.Filter == scheduler.AwaitsReuse || spot.Has(scheduler.SameNode) && slices.Contains(ofSpace, o.Filter)
	})
}

// except copies the obstacles only if it leaves one out.
func except(obstacles []scheduler.Obstacle, unwanted func(scheduler.Obstacle) bool) []scheduler.Obstacle {
	if !slices.ContainsFunc(obstacles, unwanted) {
		return obstacles
	}
	return slices.DeleteFunc(slices.Clone(obstacles), unwanted)
}

var ofSpace = []scheduler.Filter{scheduler.TooSmall, scheduler.LowFree, scheduler.OverReserved, scheduler.OverProvisioned}

// The filters that keep replicas off a node on purpose, from the most deliberate.
var byDesign = [][]scheduler.Filter{
	{scheduler.Elsewhere},
	{scheduler.SameNode, scheduler.SameDisk},
	{scheduler.SameZone},
	{scheduler.NoDisk},
	{scheduler.NodeTags, scheduler.DiskTags, scheduler.DiskType, scheduler.V2Disabled},
}

// distance is 0 for a spot that was meant to take the replica, and grows the less it was.
func distance(spot scheduler.Spot) int {
	for i, filters := range byDesign {
		if spot.Has(filters...) {
			return len(byDesign) - i
		}
	}
	return 0
}

// blame finds the best disk of each of the nodes that come nearest to taking the replica, and of the other nodes
// that hold none. A node counts as further off if something else is wrong with it beyond what is decisive.
func (p *problem) blame() {
	type measured struct {
		scheduler.Spot
		farness int
	}
	spots := make([]measured, len(p.spots))
	for i, spot := range p.spots {
		spot.Obstacles = telling(spot)
		spots[i] = measured{spot, p.farness(spot)}
	}
	slices.SortStableFunc(spots, func(a, b measured) int {
		return cmp.Or(a.farness-b.farness, cmp.Compare(a.Node.Name, b.Node.Name), len(a.Obstacles)-len(b.Obstacles), cmp.Compare(room(b.Spot), room(a.Spot)))
	})
	p.culprits = make([]scheduler.Spot, 0, len(spots))
	seen := make(map[*longhorn.Node]bool, len(spots))
	for _, spot := range spots {
		switch {
		case seen[spot.Node]:
		case spot.farness == spots[0].farness:
			p.culprits = append(p.culprits, spot.Spot)
		case !spot.Has(scheduler.SameNode, scheduler.SameDisk, scheduler.Elsewhere):
			p.others = append(p.others, spot.Spot)
		}
		seen[spot.Node] = true
	}
	for _, spot := range p.culprits {
		for _, filter := range decisive(spot) {
			if !slices.Contains(p.blocking, filter) {
				p.blocking = append(p.blocking, filter)
			}
		}
	}
}

func (p *problem) farness(spot scheduler.Spot) int {
	switch {
	case slices.Contains(p.leaving, spot.Node.Name):
		return math.MaxInt32
	case len(beyond(spot)) > 0:
		return 2*distance(spot) + 1
	}
	return 2 * distance(spot)
}

// beyond returns the filters that would still put a spot out, once the decisive ones are gone.
func beyond(spot scheduler.Spot) []scheduler.Filter {
	if len(spot.Obstacles) < 2 || spot.Has(scheduler.SameNode, scheduler.SameDisk, scheduler.Elsewhere) {
		return nil
	}
	var filters []scheduler.Filter
	first := decisive(spot)
	for _, obstacle := range spot.Obstacles {
		if !slices.Contains(first, obstacle.Filter) {
			filters = append(filters, obstacle.Filter)
		}
	}
	return filters
}

func room(spot scheduler.Spot) int64 {
	if spot.Disk == nil {
		return 0
	}
	return spot.Disk.Maximum - spot.Disk.Reserved - spot.Disk.Scheduled
}

// decisive returns the filters that a fix has to start with.
func decisive(spot scheduler.Spot) []scheduler.Filter {
	var filters []scheduler.Filter
	far := distance(spot)
	for _, obstacle := range spot.Obstacles {
		switch {
		case far > 0 && !slices.Contains(byDesign[len(byDesign)-far], obstacle.Filter):
		case obstacle.Filter == scheduler.NodeNotReady, obstacle.Filter == scheduler.SameNode: // the rest follows from it
			return []scheduler.Filter{obstacle.Filter}
		default:
			filters = append(filters, obstacle.Filter)
		}
	}
	return filters
}

func (p *problem) checkFor() string {
	switch {
	case p.Pinned != "":
		return pinned
	case len(p.leaving) >= p.missing:
		return evicted
	}
	var names []string
	for _, spot := range p.culprits {
		for _, filter := range decisive(spot) {
			switch {
			case filter == scheduler.DiskNotReady && strings.Contains(spot.Disk.Status.Condition("Ready").String("message"), "diskUUID doesn't match"):
				names = append(names, diskReplaced)
			case slices.Contains(ownChecks, filter):
				names = append(names, checkOf(filter))
			default:
				names = append(names, mixed)
			}
		}
	}
	if names = slices.Compact(names); len(names) > 1 {
		return mixed
	}
	return names[0]
}
