package reason

import (
	"slices"

	"bundlelens/analyzers/report"
	"bundlelens/index/model"
)

// World is what linking asks about a cluster.
type World interface {
	Needs(model.Key) []model.Key
	// Identity is equal for keys that stand for one thing. It leaves out the namespace, which lines seldom give.
	Identity(model.Key) model.Key
}

// Closure returns an observation's subjects, then its node and all that they depend on, nearest first.
func Closure(o *Observation, world World) []model.Key {
	return withNeeds(append(slices.Clip(o.Subjects), model.Key{Kind: model.Node, Name: o.Node}), world)
}

func withNeeds(keys []model.Key, world World) []model.Key {
	const largest = 500
	seen := map[model.Key]bool{}
	for i := 0; i < len(keys) && len(keys) < largest; i++ {
		for _, needed := range world.Needs(keys[i]) {
			if !seen[needed] {
				seen[needed], keys = true, append(keys, needed)
			}
		}
	}
	return keys
}

// distance says how far a cause is from its effect.
type distance int

const (
	sameLines distance = iota
	sameSubject
	dependency
	sameNode
	sameCluster
)

// place is where a cause stands.
type place struct {
	scope  distance
	object model.Key // as Identity gives it; only the name of a node
	number [2]int    // a file and a line, or an input
}

// places indexes causes, so that no effect is compared with every cause.
type places struct {
	world   World
	effects func(*Rule) []string // what a cause explains at a dependency or farther
	causes  map[place][]*Hypothesis

	entered   map[entry]bool
	explained map[string]bool // the rules that some cause names
}

// entry is a list of subjects at which a rule stands.
type entry struct {
	scope    distance
	rule     *Rule
	subjects SubjectList
}

func newPlaces(world World, effects func(*Rule) []string) *places {
	return &places{world: world, effects: effects, causes: map[place][]*Hypothesis{}, entered: map[entry]bool{}, explained: map[string]bool{}}
}

// add keeps one hypothesis of each rule, which is the strongest if they come in order.
func (p *places) add(at place, cause *Hypothesis) {
	if !slices.ContainsFunc(p.causes[at], func(known *Hypothesis) bool { return known.Rule == cause.Rule }) {
		p.causes[at] = append(p.causes[at], cause)
	}
}

// newSubjects returns none if the hypothesis shares them with a stronger one of its rule.
func (p *places) newSubjects(h *Hypothesis, scope distance) []model.Key {
	key := entry{scope, h.Rule, h.SubjectList()}
	if p.entered[key] {
		return nil
	}
	p.entered[key] = true
	return h.Subjects
}

func linePlace(at model.Location, line int) place {
	return place{scope: sameLines, number: [2]int{int(at.File), line}}
}

func nodePlace(name string) place { return place{scope: sameNode, object: model.Key{Name: name}} }

func inputPlace(input int) place { return place{scope: sameCluster, number: [2]int{input}} }

// enterLines lets a root cause explain any other reading of its own lines.
func (p *places) enterLines(h *Hypothesis) {
	if at := h.Evidence[0]; !h.inState() && h.isRootCause() {
		for line := at.Line; line <= at.EndLine; line++ {
			p.add(linePlace(at.Location, line), h)
		}
	}
}

// enterSubjects lets a hypothesis be found from an object that blocks another. A symptom's further subjects are
// only its surroundings.
func (p *places) enterSubjects(h *Hypothesis) {
	for _, subject := range p.newSubjects(h, sameSubject) {
		if h.isRootCause() || subject.Kind == h.Subjects[0].Kind {
			p.add(place{scope: sameSubject, object: p.world.Identity(subject)}, h)
		}
	}
	if len(h.Subjects) == 0 && h.Node != "" && h.Rule.Reach != ReachSubject {
		p.add(place{scope: sameSubject, object: p.world.Identity(model.Key{Kind: model.Node, Name: h.Node})}, h)
	}
}

func (p *places) enterExplains(h *Hypothesis, reach Reach) {
	if len(p.effects(h.Rule)) == 0 {
		return
	}
	for _, id := range p.effects(h.Rule) {
		p.explained[id] = true
	}
	for _, subject := range p.newSubjects(h, dependency) {
		p.add(place{scope: dependency, object: p.world.Identity(subject)}, h)
	}
	if h.Node != "" && (reach != ReachSubject || len(h.Subjects) == 0) {
		p.add(nodePlace(h.Node), h)
	}
	// In pasted text everything is about one failure, and lines seldom say which object they belong to.
	if unplaced := len(h.Subjects) == 0 && h.Node == ""; reach == ReachCluster || unplaced || h.Pasted && h.isRootCause() {
		p.add(inputPlace(h.Input), h)
	}
}

// around returns an edge from each cause that stands where it could explain an effect.
func (p *places) around(effect *Hypothesis) []*Edge {
	var edges []*Edge
	from := func(at place, basis Basis, far distance, via model.Key) {
		for _, cause := range p.causes[at] {
			if basis != Declared || slices.Contains(p.effects(cause.Rule), effect.Rule.ID) {
				edges = append(edges, &Edge{Cause: cause, Effect: effect, Basis: basis, Via: via, distance: far})
			}
		}
	}
	for i, cited := range effect.Evidence {
		for line := cited.Line; line <= cited.EndLine && (i == 0 || effect.inState()); line++ {
			from(linePlace(cited.Location, line), SameLines, sameLines, model.Key{})
		}
	}
	for i, blocker := range withNeeds(slices.Clip(effect.Blockers), p.world) {
		if at := (place{scope: sameSubject, object: p.world.Identity(blocker)}); i < len(effect.Blockers) {
			from(at, Blocked, sameSubject, blocker)
		} else if blocker.Kind != model.Node {
			from(at, Blocked, dependency, blocker)
		}
	}
	if !p.explained[effect.Rule.ID] && !effect.Rule.Fallback {
		return edges
	}
	from(nodePlace(effect.Node), Declared, sameNode, model.Key{})
	for i, needed := range Closure(effect.Observation, p.world) {
		switch at := (place{scope: dependency, object: p.world.Identity(needed)}); {
		case i < len(effect.Subjects):
			from(at, Declared, sameSubject, needed)
			if effect.Rule.Fallback && effect.isRootCause() {
				from(place{scope: sameSubject, object: at.object}, Specific, sameSubject, needed)
			}
		case needed.Kind == model.Node:
			from(at, Declared, sameNode, needed)
			from(nodePlace(needed.Name), Declared, sameNode, model.Key{})
		default:
			from(at, Declared, dependency, needed)
		}
	}
	from(inputPlace(effect.Input), Declared, sameCluster, model.Key{})
	return edges
}

// furtherSymptoms returns a function that lists what follows from the symptoms that a rule names.
func furtherSymptoms(rules []*Rule) func(*Rule) []string {
	next, known := map[string][]string{}, map[*Rule][]string{}
	for _, r := range rules {
		if r.Role == report.Symptom {
			next[r.ID] = r.Explains
		}
	}
	return func(r *Rule) []string {
		if known[r] == nil {
			all := append([]string{}, r.Explains...)
			for i := 0; i < len(all); i++ {
				for _, id := range next[all[i]] {
					if !slices.Contains(all, id) {
						all = append(all, id)
					}
				}
			}
			known[r] = all[len(r.Explains):]
		}
		return known[r]
	}
}
