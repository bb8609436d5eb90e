package archive

import (
	"bufio"
	"io"
	"sync"

	"github.com/klauspost/compress/flate"
)

// inflater keeps its buffer from one zip member to the next. The library's own is small, and new for each.
type inflater struct {
	io.Reader
	packed *bufio.Reader
}

var inflaters = sync.Pool{New: func() any {
	packed := bufio.NewReaderSize(nil, 32<<10)
	return &inflater{flate.NewReader(packed), packed}
}}

func inflate(packed io.Reader) io.ReadCloser {
	i := inflaters.Get().(*inflater)
	i.packed.Reset(packed)
	_ = i.Reader.(flate.Resetter).Reset(i.packed, nil) // it cannot fail
	return i
}

// Close must be called once.
func (i *inflater) Close() error {
	i.packed.Reset(nil)
	inflaters.Put(i)
	return nil
}
