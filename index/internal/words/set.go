package words

import (
	"slices"
	"unicode/utf8"

	"github.com/zeebo/xxh3"
)

// Set collects the words of some text, most of them once. The zero value is empty.
//
// It remembers runs, and only a new one is split into words and folded.
type Set struct {
	Plain       []byte   // folded, each followed by a space
	Identifiers []uint64 // as Hash gives them

	seen           []uint64 // the keys of runs, by open addressing; 0 is free
	sieve          *sieve
	runs           int
	windows        []window
	padded, folded []byte
}

const initialSlots = 1 << 15

// Hash is the stored hash of a folded identifier.
func Hash(word []byte) uint64 { return xxh3.Hash(word) }

// Len is about the number of distinct words.
func (s *Set) Len() int { return s.runs }

// Reset empties the set. Plain stays valid for whoever holds it.
func (s *Set) Reset() {
	s.Plain, s.Identifiers, s.runs = make([]byte, 0, len(s.Plain)), s.Identifiers[:0], 0
	if len(s.seen) > 8*initialSlots {
		s.seen = nil
	}
	clear(s.seen)
	s.sieve = nil
}

// Add notes the words of text.
func (s *Set) Add(text []byte) {
	if s.seen == nil {
		s.seen = make([]uint64, initialSlots)
	}
	if s.sieve == nil {
		s.sieve = newSieve()
	}
	// With blank windows around the text, no loop has an edge to mind.
	var blank [windowBytes]byte
	s.padded = append(append(append(s.padded[:0], blank[:]...), text...), blank[:]...)
	s.windows = slices.Grow(s.windows[:0], len(s.padded)/windowBytes)[:len(s.padded)/windowBytes]
	classify(s.windows, s.padded)
	markEnds(s.windows)
	for at := 0; at < len(s.windows)-1; at += sieveWindows {
		count := s.sieve.pass(s.windows[at:min(at+1+sieveWindows, len(s.windows))], s.padded[at*windowBytes:])
		s.addRuns(s.sieve.passed[:count], at*windowBytes)
	}
	if cap(s.padded) > 1<<20 { // a huge line is rare
		s.padded, s.windows = nil, nil
	}
}

// addRuns first looks at all their slots without a branch, so that the processor waits for memory only once.
func (s *Set) addRuns(runs []run, offset int) {
	text := s.padded
	for i := range runs {
		r := &runs[i]
		if r.end += int32(offset); r.length > keyBytes {
			for r.length >= windowBytes && inRun(text[r.end-r.length-1]) {
				r.length++
			}
			r.key = xxh3.Hash(text[r.end-r.length:r.end]) | 1
		}
	}
	unknown := 0
	for _, r := range runs {
		if runs[unknown] = r; s.seen[s.slot(r.key)] != r.key {
			unknown++
		}
	}
	for _, r := range runs[:unknown] {
		if s.claim(r.key) {
			s.addRun(text[r.end-r.length : r.end])
		}
	}
}

func (s *Set) slot(key uint64) int { return int(key>>32) & (len(s.seen) - 1) }

// claim adds key to the table and reports whether it was new.
func (s *Set) claim(key uint64) bool {
	for i := s.slot(key); s.seen[i] != key; i = (i + 1) & (len(s.seen) - 1) {
		if s.seen[i] == 0 {
			s.seen[i] = key
			return true
		}
	}
	return false
}

func (s *Set) addRun(run []byte) {
	s.folded = Fold(s.folded, run)
	if isASCII(s.folded) {
		s.addWord(s.folded)
	} else {
		for start, end := Next(s.folded, 0); start < end; start, end = Next(s.folded, end) {
			s.addWord(s.folded[start:end])
		}
	}
	if s.runs++; 2*s.runs > len(s.seen) {
		old := s.seen
		s.seen = make([]uint64, 2*len(old))
		for _, key := range old {
			if key != 0 {
				s.claim(key)
			}
		}
	}
}

func (s *Set) addWord(word []byte) {
	switch Classify(word) {
	case Plain:
		s.Plain = append(append(s.Plain, word...), ' ')
	case Identifier:
		s.Identifiers = append(s.Identifiers, Hash(word))
	case Number:
	}
}

func isASCII(text []byte) bool {
	var all byte
	for _, c := range text {
		all |= c
	}
	return all < utf8.RuneSelf
}
