package observe

import (
	"cmp"
	"slices"

	"github.com/zeebo/xxh3"

	"bundlelens/index/logline"
	"bundlelens/index/model"
)

// When the table of shapes is full, its less telling half is dropped.
const mostShapes = 20_000

// Shape is warning or error lines that are equal but for their ids and numbers.
type Shape struct {
	Repeats
	Level     logline.Level
	Source    model.Source // of the newest
	ClaimedBy int          // the watch that matches these lines, plus one
	Message   string       // set if it is not all of its line, as an event's is not

	key     uint64
	perFile []Repeats // of host logs, which may repeat each other
}

func (r *reader) shapeKey(line int) uint64 {
	key := &r.shapeKeys[r.scanner.Lines[line].Like]
	if *key == 0 {
		r.shape = logline.AppendShape(r.shape[:0], r.scanner.Body(line))
		*key = xxh3.Hash(r.shape)
	}
	return *key
}

// errorLines groups the warnings and errors of the chunk that was scanned last.
func (r *reader) errorLines(file *model.File) ([]*Shape, errorCounts) {
	var (
		shapes   []*Shape
		byKey    map[uint64]*Shape
		counts   errorCounts
		shape    *Shape
		section  model.Section
		minute   errorMinute
		inMinute int // not in counts yet
	)
	r.shapeKeys = append(r.shapeKeys[:0], make([]uint64, len(r.scanner.Lines))...)
	for i := range r.scanner.Lines {
		line := &r.scanner.Lines[i]
		if line.Level < logline.Warning {
			continue
		}
		if line.Number > section.EndLine {
			section = file.SectionAt(line.Number)
		}
		if class := section.Source.Class; class > model.ClassLog || class == model.ClassText && r.inDocument(file.ID, line.Number) {
			continue
		}
		if byKey == nil {
			byKey, counts = map[uint64]*Shape{}, errorCounts{}
		}
		stamp, _ := r.scanner.When(i)
		seen := once(model.Location{File: file.ID, Line: line.Number, EndLine: line.Number}, stamp.Time(section.Clock))
		key := r.shapeKey(i) + uint64(r.claims[i])
		if shape == nil || shape.key != key {
			shape = byKey[key]
		}
		if shape == nil {
			shape = &Shape{Repeats: seen, Level: line.Level, Source: r.scanner.Header(i).Refine(section.Source), ClaimedBy: r.claims[i], key: key}
			byKey[key], shapes = shape, append(shapes, shape)
		} else {
			shape.add(seen)
		}
		if line.Level >= logline.Error && !seen.Last.IsZero() {
			if now := (errorMinute{cmp.Or(section.Source.Node, shape.Source.Node), seen.Last.Unix() / 60}); now != minute {
				counts.add(minute, inMinute)
				minute, inMinute = now, 0
			}
			inMinute++
		}
	}
	counts.add(minute, inMinute)
	return shapes, counts
}

func (r *reader) inDocument(file model.FileID, line int) bool {
	object := r.objects.At(file, line)
	return object != nil && object.Kind != model.Event
}

type shapeTable struct {
	list  []*Shape
	byKey map[uint64]*Shape
}

func newShapeTable() *shapeTable { return &shapeTable{byKey: map[uint64]*Shape{}} }

func (t *shapeTable) merge(shapes []*Shape) {
	for _, shape := range shapes {
		known := t.byKey[shape.key]
		if known == nil {
			shape.noteFile(shape)
			t.byKey[shape.key], t.list = shape, append(t.list, shape)
			continue
		}
		if known.noteFile(shape); known.add(shape.Repeats) {
			known.Source, known.Level = shape.Source, shape.Level
		}
	}
	if len(t.list) > mostShapes {
		slices.SortStableFunc(t.list, func(a, b *Shape) int {
			return cmp.Or(cmp.Compare(b.Level, a.Level), b.Count-a.Count, b.Last.Compare(a.Last))
		})
		for _, dropped := range t.list[mostShapes/2:] {
			delete(t.byKey, dropped.key)
		}
		t.list = slices.Delete(t.list, mostShapes/2, len(t.list))
	}
}

func (s *Shape) noteFile(part *Shape) {
	const mostFiles = 4
	switch last := len(s.perFile) - 1; {
	case !isHostLog(part.Source) || part.Source.Node != s.Source.Node:
	case last >= 0 && s.perFile[last].Newest.File == part.Newest.File:
		s.perFile[last].add(part.Repeats)
	case len(s.perFile) < mostFiles:
		s.perFile = append(s.perFile, part.Repeats)
	}
}

// Distinct is the count without the lines that two logs of one host both hold.
func (s *Shape) Distinct() int {
	count, repeats := s.Count, make([]*Repeats, len(s.perFile))
	for i, r := range s.perFile {
		count, repeats[i] = count-r.Count, &r
	}
	markCopies(repeats)
	for _, r := range repeats {
		count += r.distinct()
	}
	return count
}
