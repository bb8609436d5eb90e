package diagnose

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"bundlelens/analyzers/internal/observe"
	"bundlelens/analyzers/internal/reason"
	"bundlelens/index/model"
)

// The values that subjects of these kinds supply.
var subjectWords = map[model.Kind]string{
	model.Pod: "pod", model.Claim: "pvc", model.PersistentVolume: "volume", model.LonghornVolume: "volume",
	model.Node: "node", model.LonghornNode: "node",
}

// wordsOf returns a sighting's values, with those that its subjects supply.
func wordsOf(s *observe.Sighting) map[string]string {
	words := map[string]string{}
	addWords(words, s, wordsOfSubjects(s.Subjects))
	return words
}

func wordsOfSubjects(subjects []model.Key) map[string]string {
	words := map[string]string{}
	for i, subject := range slices.Backward(subjects) {
		if i > 0 && subjects[i-1].Kind == subject.Kind && subjects[i-1].Namespace == subject.Namespace {
			continue // the one before it supplies the same words
		}
		words["name"], words["kind"], words[subjectWords[subject.Kind]] = subject.Name, subject.Kind.Name, subject.Name
		words["namespace"] = cmp.Or(subject.Namespace, words["namespace"])
	}
	return words
}

func addWords(words map[string]string, s *observe.Sighting, ofSubjects map[string]string) {
	words["node"] = s.Node
	maps.Copy(words, ofSubjects)
	for name, value := range s.Values {
		if value == "" {
			value = words[name]
		}
		words[name] = value
	}
	delete(words, "")
}

// withWords yields each hypothesis with what wordsOf would return, in a map that is valid until the next one.
func withWords(hypotheses []*hypothesis) iter.Seq2[*hypothesis, map[string]string] {
	return func(yield func(*hypothesis, map[string]string) bool) {
		words, ofSubjects := map[string]string{}, map[string]string(nil)
		var subjects reason.SubjectList
		for _, h := range hypotheses {
			if h.SubjectList() != subjects {
				subjects, ofSubjects = h.SubjectList(), wordsOfSubjects(h.Subjects)
			}
			clear(words)
			if addWords(words, &h.Sighting, ofSubjects); !yield(h, words) {
				return
			}
		}
	}
}
