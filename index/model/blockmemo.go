package model

import (
	"bytes"
	"hash/maphash"
	"sync"
	"unique"
)

// lineMemo holds recent lines of mappings. Objects repeat most of each other's, so these are parsed once and share
// their strings.
type lineMemo [2048]pair

var (
	lineMemos = sync.Pool{New: func() any { return new(lineMemo) }}
	lineSeed  = maphash.MakeSeed()
)

// pair is a line of the form "key: value".
type pair struct {
	line        []byte // without its indentation
	nullStrings bool   // the dialect that it was read in
	key         string
	valueAt     int // in the line
	scalar      any // nil until the value was seen to be one that ends with the line
}

// pair splits the current line, or returns nil if it has no key. The result is valid until the next call.
func (r *blockReader) pair() *pair {
	const longestKept = 256
	known := &r.memo[maphash.Bytes(lineSeed, r.content)%uint64(len(r.memo))]
	if known.nullStrings == r.nullStrings && bytes.Equal(known.line, r.content) && len(r.content) > 0 {
		return known
	}
	key, value, isPair := cutKey(r.content)
	if !isPair {
		return nil
	}
	fresh := pair{nullStrings: r.nullStrings, key: unique.Make(string(key)).Value(), valueAt: len(r.content) - len(value)}
	if len(r.content) > longestKept {
		return new(fresh)
	}
	known.line = append(known.line[:0], r.content...)
	fresh.line = known.line
	*known = fresh
	return known
}

// valueOf reads the value that begins on the current line, which is the pair's.
func (r *blockReader) valueOf(p *pair, depth int) any {
	alone := r.endsValue()
	if alone && p.scalar != nil {
		r.advance()
		return p.scalar
	}
	value := r.value(r.content[p.valueAt:], r.indent, depth)
	switch value.(type) {
	case string, bool, int64, float64:
		if alone && !r.failed {
			p.scalar = value
		}
	}
	return value
}

// endsValue reports whether the next line surely does not continue the current one.
func (r *blockReader) endsValue() bool {
	for _, c := range r.rest[:min(r.indent+1, len(r.rest))] {
		if c != ' ' {
			return c != '\n'
		}
	}
	return len(r.rest) == 0
}
