// Package replay says why something is stuck, by taking again the decision that a controller took. Each
// sub-package replays one family of decisions and knows no other. The words of a finding are in the rule that
// names the failed check as its analyzer.
package replay

import (
	"bundlelens/analyzers/cluster"
	"bundlelens/analyzers/internal/clock"
	"bundlelens/analyzers/internal/observe"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/index/model"
)

// Replay is one kind of decision.
type Replay struct {
	Name    string              // completes "not checked: …", such as "why pods are not scheduled"
	Reports map[string][]string // the checks that can become findings, each with the values that it supplies
	Run     func(*Scene) []Decision
}

// Scene is what a replay may read. It must change none of it.
type Scene struct {
	*cluster.Cluster
	Clock    *clock.Clock
	Facts    observe.Facts
	Symptoms map[string][]*observe.Sighting // what the state shows, by the symptom's name
	Broken   map[model.Key]bool
}

// Stuck returns the sightings of some symptoms that go on.
func (s *Scene) Stuck(symptoms ...string) []*observe.Sighting {
	var stuck []*observe.Sighting
	for _, name := range symptoms {
		for _, sighting := range s.Symptoms[name] {
			if !sighting.Ended() && len(sighting.Subjects) > 0 {
				stuck = append(stuck, sighting)
			}
		}
	}
	return stuck
}

// Decision is a replay's answer for an object that is stuck, or for several equal ones.
type Decision struct {
	Subjects   []model.Key // what is stuck or at fault; its symptoms, and those of all that needs it, fold under the finding
	Node       string
	Lacks      []model.Kind // needed and not collected, so there may be other candidates
	Candidates Comparison
	// The failed checks that become findings. If there are none, those of the candidates that fail fewest do.
	Decisive []Check
}

// Candidate is a node, volume, disk or pod that could have been chosen. Run every check on it, so that one fix
// does not merely uncover the next obstacle.
type Candidate struct {
	Key    model.Key
	Checks []Check
}

// Outcome is the result of a check.
type Outcome int

// What the bundle does not show is Unknown.
const (
	Unknown Outcome = iota
	Pass
	Fail
)

// Check is one test of one candidate.
type Check struct {
	Name     string // such as "schedule-taint"
	Outcome  Outcome
	Detail   string // for the table of candidates, with the numbers: "needs 4 CPUs; 1500m left"
	Values   map[string]string
	Evidence []model.Location
	Reasons  []reason.Reason // one that favours it stands in for what the candidates show
	Blocker  model.Key       // where to look next: what is wrong with it becomes the cause of this
}
