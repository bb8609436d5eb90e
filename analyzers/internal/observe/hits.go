package observe

import (
	"cmp"
	"slices"

	"bundlelens/analyzers/internal/device"
	"bundlelens/analyzers/internal/match"
	"bundlelens/index/logline"
	"bundlelens/index/model"
)

type hitKey struct {
	watch, section, line    int
	file                    model.FileID
	object                  *model.Object
	quoted, unread          bool
	node, component, values string
}

type keyedHit struct {
	key     hitKey
	hit     *Hit
	variety int // how many different texts it stands for
}

type chunkResult struct {
	chunk   chunkKey
	noted   []int
	hits    []keyedHit
	shapes  []*Shape
	errors  errorCounts
	devices []device.Tenure
}

// reader is one core's share of the pass.
type reader struct {
	*Observations
	scanner     *match.Scanner
	named       map[*match.Result]namedValues
	claims      []int // for each line, the watch that claims it, plus one
	counted     []int // for each line, the rule that counted it last
	shape       []byte
	shapeKeys   []uint64 // for each line, once it is known
	namesDevice []bool   // for each line
}

func (o *Observations) newReader(set *match.Set) *reader {
	return &reader{Observations: o, scanner: set.NewScanner(), named: map[*match.Result]namedValues{}}
}

func (r *reader) read(chunk model.Chunk, interestIn func(watch int) match.Interest) *chunkResult {
	matches, noted := r.scanner.Scan(chunk, interestIn)
	result, file, lines := &chunkResult{chunk: chunkKey{chunk.File, chunk.Line}, noted: noted}, r.bundle.File(chunk.File), r.scanner.Lines
	r.claims = append(r.claims[:0], make([]int, len(lines))...)
	r.counted = append(r.counted[:0], make([]int, len(lines))...)
	for len(matches) > 0 {
		own := 1
		for own < len(matches) && matches[own].Pattern == matches[0].Pattern {
			own++
		}
		result.hits, matches = append(result.hits, r.group(file, matches[:own])...), matches[own:]
	}
	return result
}

// group makes hits of the matches of one pattern.
func (r *reader) group(file *model.File, matches []match.Match) []keyedHit {
	var (
		hits       []keyedHit
		byKey      = map[hitKey]*Hit{}
		texts      = map[uint64]bool{}
		previous   *Hit
		lastOrigin uint64
	)
	lines, watch := r.scanner.Lines, &r.watches[matches[0].Pattern]
	isPlainLog := file.Source.Class <= model.ClassLog && len(file.Sections) == 0 && !watch.Apart
	for i, m := range matches {
		again := r.claim(m)
		// The worst logs repeat one line a million times, and then only its time is new.
		stamp, origin := r.scanner.When(m.First)
		before := lastOrigin
		lastOrigin = origin
		if line := lines[m.First].Number; previous != nil && isPlainLog && m.Result == matches[i-1].Result && origin == before &&
			!stamp.IsZero() && previous.Object == nil && r.objectAt(file, line) == nil {
			previous.again += again
			previous.add(once(model.Location{File: file.ID, Line: line, EndLine: lines[m.Last].Number}, stamp.Time(file.Clock)))
			continue
		}
		texts[m.Sum] = true
		key, hit := r.place(file, m)
		if hit.again = again; watch.Apart {
			key.line = hit.Newest.Line
		}
		switch previous = byKey[key]; {
		case hit.Object != nil && hit.Object.Shadowed && !r.bundle.Info().Inputs[file.Input].Excerpt:
		case previous != nil:
			previous.absorb(&hit)
		default:
			previous = new(hit)
			byKey[key], hits = previous, append(hits, keyedHit{key: key, hit: previous})
		}
	}
	if len(hits) > 0 {
		hits[0].variety = len(texts)
	}
	r.readNewest(hits, matches)
	return hits
}

// claim marks a match's lines. It returns 1 if another pattern of the same rule has counted the first.
func (r *reader) claim(m match.Match) (again int) {
	watch := &r.watches[m.Pattern]
	for line := m.First; line <= m.Last && watch.Claims; line++ {
		r.claims[line] = cmp.Or(r.claims[line], m.Pattern+1)
	}
	if watch.Rule != 0 && !watch.OnDemand {
		if r.counted[m.First] == watch.Rule {
			again = 1
		}
		r.counted[m.First] = watch.Rule
	}
	return again
}

// readNewest gives each hit that was only counted the words of the line that it cites.
func (r *reader) readNewest(hits []keyedHit, matches []match.Match) {
	for _, found := range hits {
		if hit := found.hit; found.key.unread {
			at, _ := slices.BinarySearchFunc(matches, hit.Newest.Line+1, func(m match.Match, line int) int { return r.scanner.Lines[m.First].Number - line })
			for at--; matches[at].Result != match.Unread; { // a long line is matched in pieces
				at--
			}
			result := r.scanner.Read(matches[at])
			hit.Values, hit.Text, hit.Level = r.name(result).values, result.Text, r.scanner.Lines[matches[at].First].Level
		}
	}
}

// objectAt is for a file without sections.
func (r *reader) objectAt(file *model.File, line int) *model.Object {
	if file.Source.Class == model.ClassLog {
		return nil
	}
	return r.objects.At(file.ID, line)
}

func (r *reader) place(file *model.File, m match.Match) (hitKey, Hit) {
	at := model.Location{File: file.ID, Line: r.scanner.Lines[m.First].Number, EndLine: r.scanner.Lines[m.Last].Number}
	section, named := file.SectionAt(at.Line), r.name(m.Result)
	hit := Hit{Source: section.Source, Section: section.Line, Values: named.values, Text: m.Text, Level: r.scanner.Lines[m.First].Level}
	if class := section.Source.Class; class != model.ClassLog {
		hit.Object = r.objects.At(file.ID, at.Line)
		hit.Quoted = class == model.ClassConfig || hit.Object != nil && inSpec(hit.Object, at.Line)
	}
	var header logline.Line
	if hit.Object == nil && section.Source.Class <= model.ClassLog {
		header = r.scanner.Header(m.First)
		hit.Source = header.Refine(hit.Source)
	}
	hit.Repeats = once(at, header.Stamp.Time(section.Clock))
	return hitKey{
		watch: m.Pattern, section: section.Line, file: file.ID, object: hit.Object, quoted: hit.Quoted, unread: m.Result == match.Unread,
		node: hit.Source.Node, component: hit.Source.Component, values: named.key,
	}, hit
}

func inSpec(object *model.Object, line int) bool {
	if object.Kind.Name == "CustomResourceDefinition" || object.Kind.Name == "ConfigMap" {
		return true
	}
	return object.Kind != model.Event && !object.Partial && (object.StatusLine == 0 || line < object.StatusLine)
}

// absorb reports whether the other hit holds the newest line.
func (h *Hit) absorb(other *Hit) (newest bool) {
	if newest = h.add(other.Repeats); newest {
		h.Text, h.Level = other.Text, other.Level
	}
	return newest
}
