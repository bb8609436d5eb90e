package words

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/zeebo/xxh3"
)

// Set collects the words of some text, most of them once. The zero value is empty.
//
// It remembers runs: stretches of ASCII letters, digits and any other script's bytes. Only a new run is split into
// words and folded.
type Set struct {
	Plain       []byte   // folded, each followed by a space
	Identifiers []uint64 // as Hash gives them

	seen    []uint64                // the keys of runs, by open addressing; 0 is free
	recent  [1 << recentBits]uint64 // some of them, in a table that stays in the processor's nearest cache
	runs    int
	windows []window
	folded  []byte
}

const (
	initialSlots = 1 << 15
	recentBits   = 11
)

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
	clear(s.recent[:])
}

// Add notes the words of text. It finds them from bit masks, so that the numbers, which are most of a log's words,
// cost no branch at all.
func (s *Set) Add(text []byte) {
	if s.seen == nil {
		s.seen = make([]uint64, initialSlots)
	}
	whole := len(text) / windowBytes
	s.windows = slices.Grow(s.windows[:0], whole+1)[:whole+1]
	classify(s.windows[:whole], text)
	var last [windowBytes]byte
	copy(last[:], text[whole*windowBytes:])
	classify(s.windows[whole:], last[:])

	var (
		before, carry uint64
		batch         [batchRuns]run
		count         uint
	)
	for i, w := range s.windows {
		// Adding a bit within a run carries it to the run's end.
		var ends uint64
		ends, carry = bits.Add64(w.parts, w.telling, carry)
		gaps, gapsBefore := ^w.parts, ^before
		for ends &= gaps; ends != 0; ends &= ends - 1 {
			bit := bits.TrailingZeros64(ends) & 63
			end, length := i*windowBytes+bit, bits.LeadingZeros64(gaps<<1<<(63-bit)|gapsBefore>>bit)
			var key uint64
			if uint(length) <= keyBytes && end >= keyBytes {
				key = shortKey((*[keyBytes]byte)(text[end-keyBytes:end]), length)
			} else {
				key, length = longKey(text[:end], length)
			}
			recent := &s.recent[key>>(64-recentBits)]
			batch[count%batchRuns] = run{key, int32(end), int32(length)}
			if *recent != key {
				count++
			}
			*recent = key
		}
		if before = w.parts; count > batchRuns-windowBytes {
			s.addRuns(text, batch[:count])
			count = 0
		}
	}
	s.addRuns(text, batch[:count])
}

type run struct {
	key         uint64
	end, length int32
}

const batchRuns = 256

// keyBytes is how long a run may be for its key to need no loop.
const keyBytes = 16

// tails has, for each length, the masks that keep that many of the last keyBytes.
var tails = func() (masks [keyBytes + 1][2]uint64) {
	for length := range masks {
		masks[length] = [2]uint64{^uint64(0) << (8 * (keyBytes - length)), ^(^uint64(0) >> (8 * length))}
	}
	return masks
}()

func shortKey(tail *[keyBytes]byte, length int) uint64 {
	keep := &tails[length]
	high, low := bits.Mul64(binary.LittleEndian.Uint64(tail[:])&keep[0]^0x2d358dccaa6c78a5, binary.LittleEndian.Uint64(tail[8:])&keep[1]^0x8bb84b93962eac09)
	return high ^ low | 1
}

// longKey is for the run that ends text. Its length is known only up to a window's.
func longKey(text []byte, length int) (key uint64, whole int) {
	for length >= windowBytes && length < len(text) && inRun(text[len(text)-length-1]) {
		length++
	}
	return xxh3.Hash(text[len(text)-length:]) | 1, length
}

// addRuns first looks at all their slots without a branch, so that the processor waits for memory only once.
func (s *Set) addRuns(text []byte, runs []run) {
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
