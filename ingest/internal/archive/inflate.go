package archive

import (
	"io"
	"sync"

	"bundlelens/ingest/internal/inflate"
)

// inflater keeps its buffers from one zip member to the next.
type inflater struct{ inflate.Reader }

var inflaters = sync.Pool{New: func() any { return new(inflater) }}

func newInflater(packed io.Reader) io.ReadCloser {
	i := inflaters.Get().(*inflater)
	i.Reset(packed)
	return i
}

// Close must be called once.
func (i *inflater) Close() error {
	i.Reset(nil)
	inflaters.Put(i)
	return nil
}
