package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"bundlelens/analyzers/internal/observe"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/analyzers/internal/rule"
	"bundlelens/index/model"
)

// weigh records what a rule's other checks say about its hypotheses.
func (d *diagnosis) weigh(r *rule.Rule, raised []*hypothesis) {
	proofs := proofFinder{d: d, rule: r, indexes: map[*rule.Check]proofIndex{}}
	for _, h := range raised {
		if proofs.weigh(h); h.Stands() && h.Hit != nil {
			d.standing[d.watchOf[h.raisedBy]] = true
		}
	}
}

// proofFinder runs a rule's secondary checks, each at most once.
type proofFinder struct {
	d       *diagnosis
	rule    *rule.Rule
	indexes map[*rule.Check]proofIndex
}

// proofIndex holds a sighting for each scope in which a check holds.
type proofIndex map[string]*observe.Sighting

func (f *proofFinder) weigh(h *hypothesis) {
	for _, check := range h.raisedBy.With {
		proof := f.find(h, check)
		if proof == nil || f.unrelated(h, proof) && check.Pattern != nil {
			h.Note(reason.Reason{Code: "incomplete", Weight: reason.Refutes, Text: "it also needs " + describe(check)})
			return
		}
		h.take(proof)
	}
	for _, check := range f.rule.Unless {
		if proof := f.find(h, check); proof != nil && f.unrelated(h, proof) {
			h.Note(reason.Reason{Code: "ruled-out-elsewhere", Weight: reason.Doubts, Text: f.d.name(proof) + " would rule it out, if both inputs are of one cluster"})
		} else if proof != nil {
			h.Note(reason.Reason{Code: "ruled-out", Weight: reason.Refutes, Text: f.d.name(proof) + " rules it out"})
			return
		}
	}
	h.Note(f.d.releaseDoubts(f.rule)...)
	f.strengthen(h, f.rule.Support, reason.Reason{Code: "supported", Weight: reason.Supports, Text: " bears it out"})
	f.strengthen(h, f.rule.Confirm, reason.Reason{Code: "confirmed", Weight: reason.Proves, Text: " confirms it"})
	for _, check := range f.rule.Recoveries {
		if recovery := f.recovery(h, check); recovery != nil {
			h.Note(reason.Reason{Code: "recovered", Sign: reason.Recovered, Text: f.d.place(recovery.Newest) + " shows that it recovered"})
			break
		}
	}
}

// strengthen records the first proof among some checks. What an earlier run logged proves nothing about a later one.
func (f *proofFinder) strengthen(h *hypothesis, checks []*rule.Check, why reason.Reason) {
	if slices.ContainsFunc(h.Reasons, func(r reason.Reason) bool { return r.Favours() && r.Weight > why.Weight }) {
		return
	}
	for _, check := range checks {
		proof := f.find(h, check)
		if proof == nil || proof.Hit != nil && h.Hit != nil && proof.Hit.Source.Pod == "" && f.d.clock.Restarted(proof.Hit) && !f.d.clock.Restarted(h.Hit) {
			continue
		}
		why.Text = f.d.name(proof) + why.Text
		h.Note(why)
		h.take(proof)
		return
	}
}

func (d *diagnosis) place(at model.Location) string {
	at = d.bundle.AsGiven(at)
	return fmt.Sprintf("%s:%d", d.bundle.File(at.File).Path, at.Line)
}

// name refers to a sighting in a sentence.
func (d *diagnosis) name(s *observe.Sighting) string {
	if s.Hit == nil && len(s.Subjects) > 0 {
		return fmt.Sprintf("%s %s (%s)", s.Subjects[0].Kind.Name, s.Subjects[0].Name, d.place(s.Evidence[0].Location))
	}
	return d.place(s.Evidence[0].Location)
}

func (h *hypothesis) take(proof *observe.Sighting) {
	h.Evidence = append(h.Evidence, proof.Evidence...)
	for name, value := range proof.Values {
		// What a proof merely stands next to is not what the hypothesis is about.
		if h.Values[name] == "" && name != "uid" && (!slices.Contains(rule.SubjectValues, name) || len(h.Subjects) == 0 && h.pasted && name == "node") {
			h.setValue(name, value)
		}
	}
	h.Node = cmp.Or(h.Node, h.Values["node"])
}

// unrelated reports whether pasted text and a bundle may be about different clusters: the one names nothing
// that the other holds. Then neither can overrule the other.
func (f *proofFinder) unrelated(h *hypothesis, proof *observe.Sighting) bool {
	if h.pasted == f.d.isPasted(proof) {
		return false
	}
	keys := append([]model.Key{{Kind: model.Node, Name: h.Node}}, h.Subjects...)
	return !h.pasted || !slices.ContainsFunc(keys, func(key model.Key) bool {
		object := f.d.Find(key)
		return object != nil && !f.d.Input(object.At.File).Excerpt
	})
}

func (f *proofFinder) index(check *rule.Check) proofIndex {
	if f.indexes[check] == nil {
		index := proofIndex{}
		for _, proof := range f.d.see(f.rule, check, false) {
			input := strconv.Itoa(f.d.input(proof))
			scopes := scopesOf(proof, check.Same)
			if len(scopes) == 0 {
				scopes = []string{"unscoped in " + input}
			}
			for _, scope := range append(scopes, "in "+input) {
				if known := index[scope]; known == nil || known.Hit != nil && f.d.clock.Restarted(known.Hit) && !f.d.clock.Restarted(proof.Hit) {
					index[scope] = proof
				}
			}
		}
		f.indexes[check] = index
	}
	return f.indexes[check]
}

func (f *proofFinder) find(h *hypothesis, check *rule.Check) *observe.Sighting {
	index, input, scopes := f.index(check), strconv.Itoa(h.input), scopesOf(&h.Sighting, check.Same)
	switch {
	case check.Same == "":
		return cmp.Or(index["in "+input], index["="])
	case len(scopes) == 0:
		return index["in "+input]
	}
	for _, scope := range scopes {
		if proof := index[scope]; proof != nil {
			return proof
		}
	}
	return index["unscoped in "+input]
}

// scopesOf returns what two sightings must share for one to count for the other. It is empty if that is unknown.
func scopesOf(s *observe.Sighting, same string) []string {
	var scopes []string
	add := func(scope string) {
		if scope != "" {
			scopes = append(scopes, "="+scope)
		}
	}
	switch same {
	case "":
		return []string{"="}
	case "file":
		add(strconv.Itoa(int(s.Evidence[0].File)))
	case "subject":
		for _, subject := range s.Subjects {
			add(subject.Name)
		}
	default:
		add(wordsOf(s)[same])
	}
	return scopes
}

// recovery returns a later line of the same file that shows the failure to be over, or nil. One from a run that
// has ended says nothing about the current run.
func (f *proofFinder) recovery(h *hypothesis, check *rule.Check) *observe.Hit {
	if h.Hit == nil {
		return nil
	}
	hits := f.d.observed.Hits[f.d.watchOf[check]]
	byFile := func(hit *observe.Hit, file model.FileID) int { return cmp.Compare(hit.Newest.File, file) }
	from, _ := slices.BinarySearchFunc(hits, h.Hit.Newest.File, byFile)
	to, _ := slices.BinarySearchFunc(hits, h.Hit.Newest.File+1, byFile)
	for _, hit := range hits[from:to] {
		if f.mayShareSubject(h, hit) && f.isLater(hit, h) && (hit.Source.Previous || !f.d.clock.Restarted(hit)) {
			return hit
		}
	}
	return nil
}

func (f *proofFinder) isLater(hit *observe.Hit, h *hypothesis) bool {
	last := hit.Last
	if hit.Object != nil { // events are not listed in the order of time
		theirs := f.d.fromHit(hit)
		if last = theirs.Last; theirs.Event != nil && h.Event != nil {
			recovered, known := f.d.EventAge(*theirs.Event)
			if failed, alsoKnown := f.d.EventAge(*h.Event); known && alsoKnown && recovered != failed {
				return recovered < failed
			}
		}
	}
	if last.IsZero() || h.Last.IsZero() || last.Equal(h.Last) {
		return hit.Newest.Line > h.Hit.Newest.Line
	}
	return last.After(h.Last)
}

// mayShareSubject keeps one object's recovery from ending another's failure.
func (f *proofFinder) mayShareSubject(h *hypothesis, hit *observe.Hit) bool {
	for name, value := range hit.Values {
		if mine := h.Hit.Values[name]; mine != "" && mine != value && name != "uid" {
			return false
		}
	}
	if hit.Object == nil || h.Hit.Object == nil {
		return true
	}
	theirs := f.d.fromHit(hit).Subjects
	return len(theirs) == 0 || len(h.Subjects) == 0 || theirs[0] == h.Subjects[0]
}
