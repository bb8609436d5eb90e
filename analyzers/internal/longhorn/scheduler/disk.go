package scheduler

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bundlelens/analyzers/internal/longhorn"
	"bundlelens/analyzers/report"
)

const (
	// LargestExtFile bounds a v1 replica on ext4.
	LargestExtFile = 16 << 40
	// Longhorn reserves this share of a default disk. More than that was somebody's choice.
	usualReserve = 30
)

func (r *run) diskObstacles(d *longhorn.Disk) []Obstacle {
	v := r.Request.Volume
	if needed := DiskTypeFor(v); d.Type != needed { // only another disk helps, so nothing else about this one matters
		detail := fmt.Sprintf("a %s volume needs a %s-type disk, and this one is %s-type", v.DataEngine, needed, d.Type)
		return []Obstacle{at(d.Node, DiskType, detail, "disks:", d.Name, "diskType")}
	}
	var found []Obstacle
	if mismatch := r.tagMismatch(DiskTags, d.Tags); mismatch != "" {
		found = append(found, at(d.Node, DiskTags, "the disk "+mismatch, "disks:", d.Name, "tags"))
	}
	if !d.AllowsScheduling {
		found = append(found, at(d.Node, DiskDisabled, "the disk has scheduling disabled"+evicting(d.Spec), "disks:", d.Name, "allowScheduling"))
	}
	if r.source != nil && !slices.ContainsFunc(r.source.Replicas, func(r *longhorn.Replica) bool { return r.Healthy() && r.Disk == d.UUID }) {
		found = append(found, at(d.Node, Elsewhere, "a linked clone must be on a disk of "+r.source.Name))
	}
	switch {
	case !d.Ready && !d.Node.Ready(): // it follows from the node
		return found
	case !d.Ready:
		reason := d.Status.Condition("Ready").String("reason")
		return append(found, at(d.Node, DiskNotReady, strings.TrimSuffix("the disk is not ready ("+reason+")", " ()"), "diskStatus:", d.Name, "is not ready"))
	}
	space := r.spaceObstacles(d)
	if len(space) == 0 && !d.Schedulable {
		// After a change, Longhorn would test the space again.
		if reason := d.Status.Condition("Schedulable").String("reason"); !r.inTrial || reason != "DiskPressure" {
			space = []Obstacle{at(d.Node, DiskNotReady, "the disk is marked unschedulable", "diskStatus:", d.Name, reason)}
		}
	}
	return append(found, space...)
}

// DiskTypeFor returns the type of disk that a volume's data engine needs.
func DiskTypeFor(v *longhorn.Volume) string {
	if v.DataEngine == "v2" {
		return "block"
	}
	return "filesystem"
}

func cloneSource(s *longhorn.System, v *longhorn.Volume) *longhorn.Volume {
	if v.String("spec.cloneMode") != "linked-clone" {
		return nil
	}
	_, source, _ := strings.Cut(v.String("spec.dataSource"), "://") // vol://NAME or snap://NAME/SNAPSHOT
	name, _, _ := strings.Cut(source, "/")
	return s.Volume(name)
}

// Scheduled returns what counts against a disk's limit when a volume is placed. Longhorn adds those of the
// volume's replicas on the node that the disk does not list, even if they are on another disk. A trial counts
// its own.
func Scheduled(d *longhorn.Disk, v *longhorn.Volume) int64 {
	return d.Scheduled + v.Bytes*int64(v.Count(func(r *longhorn.Replica) bool {
		return r.Node == d.Node.Name && !r.Assumed && d.Status.Map("scheduledReplica")[r.Name] == nil
	}))
}

func (r *run) spaceObstacles(d *longhorn.Disk) []Obstacle {
	v, size := r.Request.Volume, report.BinarySize
	var found []Obstacle
	if v.DataEngine == "v1" && v.Bytes >= LargestExtFile && strings.HasPrefix(d.Status.String("filesystemType"), "ext") && !r.Before("1.5.4") {
		return []Obstacle{at(d.Node, TooSmall, r.needs+"a file on ext4 must be under 16 TiB", "diskStatus:", d.Name, "filesystemType")}
	}
	if floor := r.Floor(d); d.Maximum <= 0 || d.Available <= 0 || d.Available-v.Used <= floor {
		detail := fmt.Sprintf("%s free of %s", size(d.Available), size(d.Maximum))
		if d.Available > floor {
			detail += ", less " + size(v.Used) + " of data"
		}
		detail += fmt.Sprintf(", and more than %d%% (%s) must stay free", r.Number("storage-minimal-available-percentage"), size(floor))
		found = append(found, at(d.Node, LowFree, detail, "diskStatus:", d.Name, "storageAvailable"))
	}
	if d.Maximum > 0 && v.Bytes+Scheduled(d, v) > r.Limit(d) {
		found = append(found, r.limitObstacle(d))
	}
	return found
}

// UsualReserve returns what Longhorn would reserve on a default disk of this size.
func UsualReserve(d *longhorn.Disk) int64 { return d.Maximum * usualReserve / 100 }

// limitObstacle says which of a disk's size, its reserve and its other replicas is most to blame for the limit.
func (r *run) limitObstacle(d *longhorn.Disk) Obstacle {
	v, size := r.Request.Volume, report.BinarySize
	limit, scheduled, over := r.Limit(d), Scheduled(d, v), r.Number("storage-over-provisioning-percentage")
	usual := *d
	usual.Reserved = UsualReserve(d)
	left := size(max(limit-scheduled, 0))
	switch {
	case d.Reserved*100/d.Maximum > usualReserve && d.Reserved > scheduled && v.Bytes+scheduled <= r.Limit(&usual):
		return at(d.Node, OverReserved, fmt.Sprintf("%s%s left to schedule, because %s of the disk's %s is reserved", r.needs, left, size(d.Reserved), size(d.Maximum)),
			"disks:", d.Name, "storageReserved")
	case v.Bytes > limit:
		detail := fmt.Sprintf("%sthe disk has %s, with %s reserved, and can schedule %s in all", r.needs, size(d.Maximum), size(d.Reserved), size(max(limit, 0)))
		return at(d.Node, TooSmall, detail, "diskStatus:", d.Name, "storageMaximum")
	}
	var though string
	if empty := d.Available * 100 / d.Maximum; empty >= 50 {
		though = ", though the disk is " + strconv.FormatInt(empty, 10) + "% empty"
	}
	detail := r.needs + left + " left under the " + strconv.FormatInt(over, 10) + "% over-provisioning limit of " + size(limit) + though
	return at(d.Node, OverProvisioned, detail, "diskStatus:", d.Name, "storageScheduled")
}
