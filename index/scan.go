package index

import (
	"context"
	"fmt"
	"iter"

	"golang.org/x/sync/errgroup"

	"bundlelens/index/model"
)

// Scan reads the wanted chunks, which it names by file and first line, on all cores. Each core gets its own reader from newReader, which
// must not keep a chunk's text. Results reach merge in the order of files and lines, however the work was
// shared; merge returns false to stop.
func Scan[R any](ctx context.Context, b *Bundle, wanted func(file *model.File, line int) bool, newReader func() func(model.Chunk) R, merge func(R) bool) error {
	return scan(ctx, b, func(c chunkPlace) bool { return wanted(b.File(c.File), c.Line) }, newReader, merge)
}

type scanJob[R any] struct {
	chunks  []chunkPlace // all in one block
	results chan []R
}

func scan[R any](ctx context.Context, b *Bundle, wanted func(chunkPlace) bool, newReader func() func(model.Chunk) R, merge func(R) bool) error {
	running, stop := context.WithCancel(ctx)
	defer stop()
	group, running := errgroup.WithContext(running)
	jobs, ordered := make(chan scanJob[R], 4*workerCount()), make(chan scanJob[R], 4*workerCount())
	group.Go(func() error {
		defer close(jobs)
		defer close(ordered)
		for run := range runsInOneBlock(b.catalog.Chunks, wanted) {
			job := scanJob[R]{chunks: run, results: make(chan []R, 1)}
			if send(running, ordered, job) != nil || send(running, jobs, job) != nil {
				break
			}
		}
		return nil
	})
	for range workerCount() {
		group.Go(func() error { return readJobs(running, b, jobs, newReader()) })
	}
	mergeInOrder(running, ordered, merge)
	stop()
	if err := group.Wait(); err != nil {
		return err
	}
	return ctx.Err()
}

func runsInOneBlock(chunks []chunkPlace, wanted func(chunkPlace) bool) iter.Seq[[]chunkPlace] {
	isWanted := make([]bool, len(chunks)) // asked before any result is merged, so that the two need no lock
	for i, chunk := range chunks {
		isWanted[i] = wanted(chunk)
	}
	return func(yield func([]chunkPlace) bool) {
		var run []chunkPlace
		for i, chunk := range chunks {
			if !isWanted[i] {
				continue
			}
			if len(run) > 0 && run[0].Block != chunk.Block {
				if !yield(run) {
					return
				}
				run = nil
			}
			run = append(run, chunk)
		}
		if len(run) > 0 {
			yield(run)
		}
	}
}

type cachedBlock struct {
	number int
	text   []byte
}

func readJobs[R any](ctx context.Context, b *Bundle, jobs <-chan scanJob[R], read func(model.Chunk) R) (err error) {
	defer func() { // a panic on this goroutine could not be caught by the caller
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error while scanning: %v", cause)
		}
	}()
	// Files that were read side by side alternate between blocks, so keep the last few.
	held := [4]cachedBlock{{number: -1}, {number: -1}, {number: -1}, {number: -1}}
	for job := range jobs {
		if ctx.Err() != nil {
			return nil // scan tells a requested stop from a cancellation
		}
		number := job.chunks[0].Block
		slot := &held[number%len(held)]
		if len(job.chunks) == 1 && job.chunks[0].Size >= blockBytes/2 {
			slot = &held[0] // it is needed once, and one buffer stays in the processor's cache
		}
		if slot.number != number {
			if slot.text, err = b.decompress(slot.text, number); err != nil {
				return err
			}
			slot.number = number
		}
		results := make([]R, len(job.chunks))
		for i, c := range job.chunks {
			results[i] = read(model.Chunk{File: c.File, Line: c.Line, Text: slot.text[c.Offset : c.Offset+c.Size], Own: c.Own})
		}
		job.results <- results
	}
	return nil
}

func mergeInOrder[R any](ctx context.Context, ordered <-chan scanJob[R], merge func(R) bool) {
	for job := range ordered {
		select {
		case <-ctx.Done():
			return
		case results := <-job.results:
			for _, result := range results {
				if !merge(result) {
					return
				}
			}
		}
	}
}
