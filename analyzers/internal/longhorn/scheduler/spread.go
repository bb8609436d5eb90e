package scheduler

import (
	"slices"
	"time"

	"bundlelens/analyzers/internal/longhorn"
)

// After this many failed rebuilds, Longhorn never uses a replica again.
const mostRebuilds = 5

// spread knows where a volume's replicas are, and how far apart they must stay.
type spread struct {
	*run
	softNode, softZone, softDisk bool
	onNode, inZone               map[string][]*longhorn.Replica
}

// Level is where replicas are kept apart, by a setting that a field of the volume can override.
type Level struct{ Setting, Field string }

// The levels of anti-affinity.
var (
	NodeLevel = Level{"replica-soft-anti-affinity", "replicaSoftAntiAffinity"}
	ZoneLevel = Level{"replica-zone-soft-anti-affinity", "replicaZoneSoftAntiAffinity"}
	DiskLevel = Level{"replica-disk-soft-anti-affinity", "replicaDiskSoftAntiAffinity"}
)

// Soft reports whether a volume's replicas may share a place at this level, and whether the volume says so itself.
func (l Level) Soft(s *longhorn.System, v *longhorn.Volume) (soft, own bool) {
	if value := v.String("spec." + l.Field); value != "" && value != "ignored" {
		return value == "enabled", true
	}
	return s.Value(l.Setting) == "true", false
}

// spread counts a replica towards its zone only if its node is a candidate, as Longhorn does.
func (r *run) spread() *spread {
	s := &spread{run: r, onNode: map[string][]*longhorn.Replica{}, inZone: map[string][]*longhorn.Replica{}}
	s.softNode, _ = NodeLevel.Soft(r.System, r.Request.Volume)
	s.softZone, _ = ZoneLevel.Soft(r.System, r.Request.Volume)
	s.softDisk, _ = DiskLevel.Soft(r.System, r.Request.Volume)
	for _, replica := range r.Request.Volume.Replicas {
		node := r.Node(replica.Node)
		if node == nil || longhorn.Deleting(replica.Object) || replica.Failed() && (!r.reusable(replica) || r.replacing()) {
			continue
		}
		if s.onNode[node.Name] = append(s.onNode[node.Name], replica); len(r.excludes(node)) == 0 {
			s.inZone[node.Zone()] = append(s.inZone[node.Zone()], replica)
		}
	}
	return s
}

// reusable reports whether a failed replica counts at all, which it does from 1.5.5 and 1.6.1.
func (r *run) reusable(failed *longhorn.Replica) bool {
	counts := !r.Before("1.6.1") || !r.Before("1.5.5") && r.Before("1.6.0")
	return counts && failed.Disk != "" && failed.Int("spec.rebuildRetryCount") < mostRebuilds && !failed.Evicting()
}

// replacing reports whether the volume has waited long enough for its failed replicas to return.
func (r *run) replacing() bool {
	v := r.Request.Volume
	age, known := r.Age(v.At.File, v.Time("status.lastDegradedAt"))
	return v.Robustness == "degraded" && (!known || age > time.Duration(r.Number("replica-replenishment-wait-interval"))*time.Second)
}

func all(replicas []*longhorn.Replica, test func(*longhorn.Replica) bool) bool {
	return len(replicas) > 0 && !slices.ContainsFunc(replicas, func(r *longhorn.Replica) bool { return !test(r) })
}

func (s *spread) obstacles(node *longhorn.Node) []Obstacle {
	here, near := s.onNode[node.Name], s.inZone[node.Zone()]
	if len(near) == 0 { // the node is out, and its own replicas would take the zone once it is back
		near = here
	}
	nodeTaken := len(here) > 0 && !s.softNode && (!s.softZone || !s.balances(node))
	switch zoneTaken := len(near) > 0 && !s.softZone; {
	case !nodeTaken && !zoneTaken, s.vacates(node):
		return nil
	case all(here, (*longhorn.Replica).Failed) && (!zoneTaken || all(near, (*longhorn.Replica).Failed)):
		return []Obstacle{{AwaitsReuse, "holds a failed replica that may yet be rebuilt", here[0].Object, []string{"failedAt"}}}
	case nodeTaken && here[len(here)-1].Assumed:
		return []Obstacle{at(node, SameNode, "can take one replica, and no second")}
	case nodeTaken && !all(here, (*longhorn.Replica).Failed):
		return []Obstacle{{SameNode, "already holds a replica", here[0].Object, []string{"spec:", "nodeID"}}}
	case node.Zone() == "":
		return []Obstacle{at(node, SameZone, "has no zone label, like a node that already holds a replica", "zone:")}
	}
	return []Obstacle{at(node, SameZone, "zone "+node.Zone()+" already holds a replica", "zone:")}
}

// vacates reports whether the node's replica is leaving its disk, so that another disk of the node may take it.
func (s *spread) vacates(node *longhorn.Node) bool {
	here, evicting := s.onNode[node.Name], (*longhorn.Replica).Evicting
	if s.Before("1.6.0") {
		return slices.ContainsFunc(here, evicting) && (s.softNode || len(here) < 2)
	}
	near := s.inZone[node.Zone()]
	return all(here, evicting) && (s.softZone || len(near) == 0 || all(near, evicting) || s.balancing())
}

func (s *spread) balancing() bool {
	v := s.Request.Volume
	mode := v.String("spec.replicaAutoBalance")
	if mode == "" || mode == "ignored" {
		mode = s.ValueFor("replica-auto-balance", v.DataEngine)
	}
	return mode == "best-effort" && !s.Before("1.7.0")
}

// balances reports whether balancing may put a second replica on a node. From 1.10.2 a disk there must be under pressure.
func (s *spread) balances(node *longhorn.Node) bool {
	pressure := s.Number("replica-auto-balance-disk-pressure-percentage")
	return s.balancing() && (s.Before("1.10.2") || pressure > 0 && slices.ContainsFunc(node.Disks, func(d *longhorn.Disk) bool {
		return max(d.Available-d.Reserved, 0)*100/max(d.Maximum, 1) < 100-pressure
	}))
}

// waivesTags reports whether the node is a last resort, for which Longhorn does not test tags.
func (s *spread) waivesTags(node *longhorn.Node) bool {
	return len(s.onNode[node.Name]) > 0 && s.softNode && s.softZone || s.Before("1.6.0") && s.vacates(node)
}

func (s *spread) diskObstacles(d *longhorn.Disk) []Obstacle {
	if s.softDisk || s.Before("1.6.0") {
		return nil
	}
	for _, replica := range s.Request.Volume.Replicas {
		switch {
		case replica.Disk != d.UUID || d.UUID == "":
		case !replica.Failed():
			return []Obstacle{{SameDisk, "the disk already holds a replica", replica.Object, []string{"spec:", "diskID"}}}
		case s.reusable(replica):
			return []Obstacle{{AwaitsReuse, "the disk holds a failed replica that may yet be rebuilt", replica.Object, []string{"failedAt"}}}
		}
	}
	return nil
}
