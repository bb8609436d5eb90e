package placement

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"bundlelens/analyzers/internal/longhorn"
	"bundlelens/analyzers/internal/longhorn/scheduler"
	"bundlelens/analyzers/report"
)

// A change of a setting or of the volume is offered only if the scheduler, run again with it, places the replicas.

func (p *problem) heldBy(filter scheduler.Filter) bool {
	return p.check != evicted && slices.Contains(p.blocking, filter)
}

// mending removes the obstacles of some spots that can be mended on the node, but for those of some filters.
func mending(spots []scheduler.Spot, kept ...scheduler.Filter) scheduler.Change {
	var mended []scheduler.Spot
	kept = append(kept, scheduler.Elsewhere)
	for i, spot := range spots {
		if spot.Obstacles = except(spot.Obstacles, func(o scheduler.Obstacle) bool { return slices.Contains(kept, o.Filter) }); len(spot.Obstacles) > 0 {
			mended = append(slices.Grow(mended, len(spots)-i), spot)
		}
	}
	return scheduler.Change{Mended: mended}
}

// try returns where the missing replicas go after a change.
func (p *problem) try(settings map[string]string, change scheduler.Change) []scheduler.Spot {
	return scheduler.NewTrial(p.system, settings).Place(p.Request, change, p.missing)
}

func (p *problem) cures(settings map[string]string, spec map[string]any) bool {
	return len(p.try(settings, scheduler.Change{Spec: spec})) == p.missing
}

// describeFixes has a value for each fix that works, but for the settings that all volumes share.
func (p *problem) describeFixes(values map[string]string) {
	values["newdisk"], values["newnodes"] = p.newDisk(), p.newNodes(p.missing)
	switch {
	case p.check == evicted:
		p.tryMending(values)
	case p.heldBy(scheduler.SameNode), p.heldBy(scheduler.SameZone), p.heldBy(scheduler.SameDisk):
		p.trySharing(values)
	default:
		p.tryMending(values)
	}
	switch p.check {
	case checkOf(scheduler.NodeTags):
		p.tryWithoutTags(values, "nodeSelector", "allow-empty-node-selector-volume")
	case checkOf(scheduler.DiskTags):
		p.tryWithoutTags(values, "diskSelector", "allow-empty-disk-selector-volume")
	case checkOf(scheduler.DiskType):
		other := map[string]string{"v1": "v2", "v2": "v1"}[p.Volume.DataEngine]
		if p.neverWritten() && p.cures(nil, map[string]any{"dataEngine": other}) {
			values["switch"] = other
		}
	case pinned:
		values["elsewhere"] = longhorn.Choice(scheduler.OpenNodes(scheduler.Spots(p.system, scheduler.Request{Volume: p.Volume})))
	}
}

// tryMending says which of the nearest nodes to mend, and whether they are enough.
func (p *problem) tryMending(values map[string]string) {
	placed := p.try(nil, mending(p.culprits))
	for _, spot := range placed {
		p.chosen = append(p.chosen, spot.Node.Name)
	}
	slices.Sort(p.chosen)
	values["chosen"] = longhorn.List(slices.Compact(slices.Clone(p.chosen)))
	switch softZone, _ := scheduler.ZoneLevel.Soft(p.system, p.Volume); {
	case len(placed) < p.missing:
		values["rest"] = p.newNodes(p.missing - len(placed))
	case len(p.culprits) > p.missing && (softZone || p.missing == 1):
		values["enough"] = strconv.Itoa(p.missing)
	case len(p.culprits) > p.missing:
		values["enough"] = strconv.Itoa(p.missing) + " in different zones"
	}
}

// trySharing finds the fewest levels of anti-affinity that must be soft.
func (p *problem) trySharing(values map[string]string) {
	levels := []scheduler.Level{scheduler.ZoneLevel, scheduler.NodeLevel, scheduler.DiskLevel}
	if p.heldBy(scheduler.SameDisk) && len(p.culprits) > p.missing {
		values["enough"] = strconv.Itoa(p.missing)
	}
	if p.heldBy(scheduler.SameZone) { // its rule speaks of zones alone
		levels = levels[:1]
	}
	for i := range levels {
		if settings, spec := scheduler.Softening(p.system, p.Volume, levels[:i+1]); p.cures(settings, spec) {
			values["soften"] = strings.Join(slices.Sorted(maps.Keys(settings)), " ")
			if patch, _ := json.Marshal(map[string]any{"spec": spec}); len(spec) > 0 {
				values["softenspec"] = string(patch)
			}
			return
		}
	}
}

func (p *problem) tryWithoutTags(values map[string]string, selector, setting string) {
	if len(p.Volume.Strings("spec."+selector)) > 0 {
		values["unselect"] = longhorn.Flag(p.cures(nil, map[string]any{selector: nil}))
	} else {
		values["untagged"] = longhorn.Flag(p.cures(map[string]string{setting: "true"}, nil))
	}
}

// newDisk describes a disk that would take a replica.
func (p *problem) newDisk() string {
	disk := "a disk"
	if p.Volume.DataEngine == "v2" {
		disk = "a block-type disk"
	} else if p.Volume.Bytes >= scheduler.LargestExtFile {
		disk = "an XFS disk"
	}
	if tags, _ := p.selector("spec.diskSelector", nil); tags != "" {
		disk += " tagged " + tags
	}
	return disk + " that can schedule " + report.BinarySize(p.Volume.Bytes)
}

// newNodes describes nodes that would each take a replica.
func (p *problem) newNodes(count int) string {
	nodes := longhorn.Counted(count, "node")
	if tags, _ := p.selector("spec.nodeSelector", nil); tags != "" {
		nodes += " tagged " + tags
	}
	switch soft, _ := scheduler.ZoneLevel.Soft(p.system, p.Volume); {
	case !soft && count == 1:
		nodes += " in a new zone"
	case !soft:
		nodes += ", each in a new zone,"
	}
	return nodes + " with " + p.newDisk()
}
