package match

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const (
	gramBytes = 6
	loadBytes = 8
	// Each literal is entered under this many grams in a row, so the text is probed only at every stride-th byte.
	stride          = 3
	shortestIndexed = gramBytes + stride - 1
	filterBits      = 19
	bucketBits      = 15
)

// Set is patterns that are searched together. It is safe for concurrent use.
type Set struct {
	patterns []*Pattern
	noted    []bool // only their anchors are looked for

	filter  [1 << filterBits / 32]uint32
	buckets [1 << bucketBits]int32 // the last literal with that hash, plus one
	long    []literal
	short   []literal // too short for a gram, and few; each is sought by itself
}

type literal struct {
	text    []byte
	pattern int
	offset  int // of the gram
	hash    uint32
	next    int32 // in its bucket, plus one
}

// NewSet prepares a search for some patterns. Those that are marked as noted are not run: a scanner only says
// in which chunks they may match. Patterns are named by their positions, and nil ones are left out.
func NewSet(patterns []*Pattern, noted []bool, sample *Sample) *Set {
	s := &Set{patterns: patterns, noted: append(slices.Clip(noted), make([]bool, len(patterns)-len(noted))...)}
	s.long = make([]literal, 0, 2*stride*len(patterns))
	for number, pattern := range patterns {
		if pattern != nil && (!s.noted[number] || pattern.IsNotable()) {
			for _, text := range pattern.anchor {
				s.add(text, number, sample)
			}
		}
	}
	return s
}

// IsNotable reports whether a scanner can note the pattern. One whose anchor is short may match in any chunk.
func (p *Pattern) IsNotable() bool { return shortest(p.anchor) >= shortestIndexed }

func (s *Set) add(text string, pattern int, sample *Sample) {
	l := literal{text: padded(text), pattern: pattern}
	if len(text) < shortestIndexed {
		s.short = append(s.short, l)
		return
	}
	start, _ := sample.rarestRun(l.text)
	for l.offset = start; l.offset < start+stride; l.offset++ {
		hash := hashAt(l.text, l.offset)
		s.filter[hash/32] |= 1 << (hash % 32)
		bucket := &s.buckets[hash>>(filterBits-bucketBits)]
		l.hash, l.next = hash, *bucket
		s.long = append(s.long, l)
		*bucket = int32(len(s.long))
	}
}

// padded returns a literal whose last gram can be loaded.
func padded(literal string) []byte {
	return append(make([]byte, 0, len(literal)+loadBytes-gramBytes), literal...)
}

// hashAt may read past the end of text, into its array.
func hashAt(text []byte, at int) uint32 { return hashOf(text[at : at+loadBytes]) }

// hashOf ignores the bytes beyond the gram, which the multiplier shifts out.
func hashOf(loaded []byte) uint32 {
	const multiplier = 0x9e3779b97f4b << (8 * (loadBytes - gramBytes))
	return uint32(binary.LittleEndian.Uint64(loaded) * multiplier >> (64 - filterBits))
}

// occurrences is where the anchors of patterns stand in a skeleton.
type occurrences struct {
	patterns []int   // those that occur
	offsets  [][]int // by pattern
}

func (o *occurrences) add(pattern, offset int) {
	if len(o.offsets[pattern]) == 0 {
		o.patterns = append(o.patterns, pattern)
	}
	o.offsets[pattern] = append(o.offsets[pattern], offset)
}

// A step takes this many probes, of which the last loads a little beyond it.
const (
	stepBytes = 8 * stride
	stepReach = stepBytes - stride + loadBytes
)

// find replaces the occurrences with those in a skeleton, whose array must reach stepReach beyond its end.
func (s *Set) find(found *occurrences, skeleton []byte) {
	for _, pattern := range found.patterns {
		found.offsets[pattern] = found.offsets[pattern][:0]
	}
	found.patterns = found.patterns[:0]
	for at := s.nextCandidate(skeleton, 0); at < len(skeleton); at = s.nextCandidate(skeleton, at+stride) {
		hash := hashAt(skeleton, at)
		for next := s.buckets[hash>>(filterBits-bucketBits)]; next != 0; next = s.long[next-1].next {
			l := &s.long[next-1]
			if start := at - l.offset; l.hash == hash && start >= 0 && bytes.HasPrefix(skeleton[start:], l.text) {
				found.add(l.pattern, start)
			}
		}
	}
	for _, l := range s.short {
		l.eachIn(skeleton, found)
	}
	slices.Sort(found.patterns)
}

// nextCandidate is the innermost loop of the whole program. Unrolled, it checks bounds once for eight probes.
func (s *Set) nextCandidate(skeleton []byte, at int) int {
	for ; at < len(skeleton); at += stepBytes {
		switch step := (*[stepReach]byte)(skeleton[at : at+stepReach]); {
		case s.admits(step[0*stride:]):
			return at
		case s.admits(step[1*stride:]):
			return at + 1*stride
		case s.admits(step[2*stride:]):
			return at + 2*stride
		case s.admits(step[3*stride:]):
			return at + 3*stride
		case s.admits(step[4*stride:]):
			return at + 4*stride
		case s.admits(step[5*stride:]):
			return at + 5*stride
		case s.admits(step[6*stride:]):
			return at + 6*stride
		case s.admits(step[7*stride:]):
			return at + 7*stride
		}
	}
	return at
}

func (s *Set) admits(loaded []byte) bool {
	hash := hashOf(loaded)
	return s.filter[hash/32]&(1<<(hash%32)) != 0
}

func (l literal) eachIn(skeleton []byte, found *occurrences) {
	for at := 0; ; at++ {
		offset := bytes.Index(skeleton[at:], l.text)
		if offset < 0 {
			return
		}
		at += offset
		found.add(l.pattern, at)
	}
}
