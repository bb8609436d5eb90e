package placement

import (
	"slices"
	"sort"
	"strconv"

	"bundlelens/analyzers/internal/longhorn"
	"bundlelens/analyzers/internal/longhorn/scheduler"
)

const (
	overProvisioning = "storage-over-provisioning-percentage"
	minimalFree      = "storage-minimal-available-percentage"
	lowestSafe       = 10   // percent that stays free
	highestSane      = 1000 // percent of a disk that is promised
)

// settings is what must do for all the volumes at once, since they compete for the same disks.
type settings struct {
	raise, lower string
	data         map[*longhorn.Disk]int64 // that would be copied to a disk which is low on space
}

// demand is what the volumes ask of the settings.
type demand struct {
	system *longhorn.System
	goals  map[scheduler.Filter][]goal
	data   map[*longhorn.Disk]int64
}

// goal is how many replicas a volume would place if a filter were gone.
type goal struct {
	scheduler.Request
	repairs  scheduler.Change // of its other obstacles
	replicas int
}

func newDemand(s *longhorn.System) *demand {
	return &demand{system: s, goals: map[scheduler.Filter][]goal{}, data: map[*longhorn.Disk]int64{}}
}

func (d *demand) add(p *problem) {
	for _, spot := range p.culprits {
		d.data[spot.Disk] += p.Volume.Used
	}
	for _, filter := range []scheduler.Filter{scheduler.LowFree, scheduler.OverProvisioned} {
		if p.heldBy(filter) {
			d.goals[filter] = append(d.goals[filter], p.goalWithout(filter))
		}
	}
}

func (p *problem) goalWithout(filter scheduler.Filter) goal {
	// The setting must do without other repairs if it can, and else with them.
	spots := slices.DeleteFunc(slices.Clone(p.culprits), func(spot scheduler.Spot) bool { return !spot.Has(filter) })
	if alone := slices.DeleteFunc(slices.Clone(spots), func(spot scheduler.Spot) bool { return len(spot.Obstacles) > 1 }); len(alone) >= p.missing {
		spots = alone
	}
	return goal{p.Request, mending(spots, filter), len(p.try(nil, mending(spots)))}
}

func (d *demand) settings() settings {
	common := settings{data: d.data}
	if d.isMet(scheduler.LowFree, minimalFree, lowestSafe) {
		common.lower = strconv.Itoa(lowestSafe)
	}
	if places := func(tens int) bool { return d.isMet(scheduler.OverProvisioned, overProvisioning, 10*tens) }; places(highestSane / 10) {
		common.raise = strconv.Itoa(10 * sort.Search(highestSane/10, places))
	}
	return common
}

// isMet reports whether a setting's value does as much for the volumes as if a filter were gone.
func (d *demand) isMet(filter scheduler.Filter, setting string, value int) bool {
	trial := scheduler.NewTrial(d.system, map[string]string{setting: strconv.Itoa(value)})
	return len(d.goals[filter]) > 0 && !slices.ContainsFunc(d.goals[filter], func(g goal) bool {
		return g.replicas == 0 || len(trial.Place(g.Request, g.repairs, g.replicas)) < g.replicas
	})
}
