package observe

import (
	"context"
	"slices"

	"bundlelens/analyzers/internal/match"
	"bundlelens/index"
	"bundlelens/index/model"
)

// takeSample reads a little text at even distances. Of a small bundle it reads none, as any search of that is quick.
func takeSample(ctx context.Context, bundle *index.Bundle) (*match.Sample, error) {
	const leastDistance, mostPlaces, placeBytes = 2 << 20, 128, 8 << 10
	distance := max(bundle.Info().Bytes/mostPlaces, leastDistance)
	var (
		sample       = new(match.Sample)
		current      *model.File
		before, next = int64(0), distance // the bytes before the current file, and before the next place
	)
	isPlace := func(file *model.File, line int) bool {
		if current != nil && file != current {
			before += current.Bytes
		}
		current = file
		at := before + file.Bytes*int64(line)/int64(max(file.Lines, 1))
		if at < next {
			return false
		}
		next = at + distance
		return true
	}
	head := func(chunk model.Chunk) []byte { return slices.Clone(chunk.Text[:min(chunk.Own, placeBytes)]) }
	return sample, index.Scan(ctx, bundle, isPlace, func() func(model.Chunk) []byte { return head }, func(text []byte) bool {
		sample.Add(text)
		return true
	})
}
