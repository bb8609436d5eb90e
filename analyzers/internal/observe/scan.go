package observe

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"bundlelens/analyzers/internal/device"
	"bundlelens/analyzers/internal/match"
	"bundlelens/analyzers/report"
	"bundlelens/index"
	"bundlelens/index/model"
)

// Watch is a pattern to look for.
type Watch struct {
	Pattern *match.Pattern
	Rule    int  // if not 0, a line counts once among the watches that share it
	Apart   bool // each line is a hit of its own
	Claims  bool // a line that it matches is explained, if the match stands
	// A pattern that only confirms or rules out is often a common word, and seldom needed. The pass notes
	// where it may match, and Follow runs it there.
	OnDemand bool
}

// Observations is what the pass found.
type Observations struct {
	Hits    [][]*Hit // for each watch, in the order of the bundle
	Shapes  []*Shape
	Chart   report.ErrorChart
	Devices []device.Tenure // as lines start them

	bundle  *index.Bundle
	objects *index.Objects
	watches []Watch
	sample  *match.Sample
	noted   map[chunkKey][]int // the on-demand watches that may match there
}

type chunkKey struct {
	file model.FileID
	line int
}

// sharedLists keeps one copy of equal lists, which the chunks of similar files have.
type sharedLists map[string][]int

func (s sharedLists) shared(list []int) []int {
	key := fmt.Sprint(list)
	if s[key] == nil {
		s[key] = slices.Clone(list)
	}
	return s[key]
}

// Scan reads all text once.
func Scan(ctx context.Context, bundle *index.Bundle, watches []Watch) (*Observations, error) {
	objects, err := bundle.Objects()
	if err != nil {
		return nil, err
	}
	sample, err := takeSample(ctx, bundle)
	if err != nil {
		return nil, err
	}
	watches = slices.Clone(watches)
	for i := range watches {
		watches[i].Pattern = watches[i].Pattern.Sharpened(sample)
	}
	o := &Observations{Hits: make([][]*Hit, len(watches)), bundle: bundle, objects: objects, watches: watches, sample: sample, noted: map[chunkKey][]int{}}
	patterns, noted := make([]*match.Pattern, len(watches)), make([]bool, len(watches))
	for i, watch := range watches {
		patterns[i], noted[i] = watch.Pattern, watch.OnDemand
	}
	set, total, shapes, errors := match.NewSet(patterns, noted, sample), newGatherer(o.Hits), newShapeTable(), errorCounts{}
	devices, lists := device.NewReader(objects), sharedLists{}
	newReader := func() func(model.Chunk) *chunkResult {
		r := o.newReader(set)
		return func(chunk model.Chunk) *chunkResult {
			result := r.read(chunk, total.interestIn)
			result.shapes, result.errors = r.errorLines(bundle.File(chunk.File))
			result.devices = r.devices(devices, bundle.File(chunk.File))
			return result
		}
	}
	err = index.Scan(ctx, bundle, func(f *model.File, _ int) bool { return !f.Copy }, newReader, func(result *chunkResult) bool {
		total.merge(result.hits)
		shapes.merge(result.shapes)
		for key, count := range result.errors {
			errors[key] += count
		}
		if len(o.Devices) < device.MostSeen {
			o.Devices = append(o.Devices, result.devices...)
		}
		if result.noted != nil {
			o.noted[result.chunk] = lists.shared(result.noted)
		}
		return true
	})
	for _, hits := range o.Hits {
		countCopiesOnce(hits)
	}
	o.Shapes, o.Chart = shapes.list, errors.chart(bundle.Info().Captured())
	return o, err
}

// Demand says how much of an on-demand watch is needed.
type Demand struct {
	Files map[model.FileID]bool // nil for all
	Once  bool                  // one hit in each input is enough
}

// Follow adds the hits of some on-demand watches. It reads only the chunks in which they may match.
func (o *Observations) Follow(ctx context.Context, demands map[int]Demand) error {
	patterns := make([]*match.Pattern, len(o.watches))
	var anywhere []int
	for watch := range demands {
		if patterns[watch] = o.watches[watch].Pattern; !patterns[watch].IsNotable() {
			anywhere = append(anywhere, watch)
		}
	}
	// The input, plus one, in which each watch has all the hits that it needs. Readers only save work by it.
	satisfiedIn := make([]atomic.Int64, len(o.watches))
	wanted := func(watch int, file *model.File) bool {
		demand, demanded := demands[watch]
		return demanded && (demand.Files == nil || demand.Files[file.ID]) && satisfiedIn[watch].Load() != int64(file.Input+1)
	}
	worthReading := func(file *model.File, line int) bool {
		isWanted := func(watch int) bool { return wanted(watch, file) }
		return slices.ContainsFunc(anywhere, isWanted) || slices.ContainsFunc(o.noted[chunkKey{file.ID, line}], isWanted)
	}
	set, total := match.NewSet(patterns, nil, o.sample), newGatherer(o.Hits)
	newReader := func() func(model.Chunk) []keyedHit {
		r := o.newReader(set)
		return func(chunk model.Chunk) []keyedHit {
			file := o.bundle.File(chunk.File)
			if !worthReading(file, chunk.Line) {
				return nil
			}
			return r.read(chunk, func(watch int) match.Interest {
				if !wanted(watch, file) {
					return match.None
				}
				return total.interestIn(watch)
			}).hits
		}
	}
	return index.Scan(ctx, o.bundle, func(file *model.File, line int) bool { return !file.Copy && worthReading(file, line) }, newReader, func(hits []keyedHit) bool {
		hits = slices.DeleteFunc(hits, func(found keyedHit) bool { return !wanted(found.key.watch, o.bundle.File(found.key.file)) })
		total.merge(hits)
		for _, found := range hits {
			if demands[found.key.watch].Once {
				satisfiedIn[found.key.watch].Store(int64(o.bundle.File(found.key.file).Input + 1))
			}
		}
		return true
	})
}
