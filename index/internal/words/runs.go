package words

import (
	"encoding/binary"
	"math/bits"
)

// run is a stretch of ASCII letters, digits and any other script's bytes.
type run struct {
	key         uint64 // equal for equal runs, and never 0; a run longer than keyBytes still needs one
	end, length int32  // the length stops at windowBytes
}

const (
	keyBytes   = 16
	recentBits = 11
	// A sieve takes this many windows at a time, and each may end a run at every other byte.
	sieveWindows = 32
	sieveRuns    = sieveWindows * windowBytes / 2
)

// sieve passes over the runs that it has seen lately. It is small enough to stay in the processor's nearest cache.
type sieve struct {
	recent [1 << recentBits]uint64
	passed [sieveRuns]run
	// masks keeps, for each length, that many of the last keyBytes.
	masks [windowBytes + 1][2]uint64
}

func newSieve() *sieve {
	s := new(sieve)
	for length := range keyBytes + 1 {
		s.masks[length] = [2]uint64{^uint64(0) << (8 * (keyBytes - length)), ^(^uint64(0) >> (8 * length))}
	}
	return s
}

// markEnds turns each window's telling bytes into the bytes that follow runs which hold one. So the numbers, which are
// most of a log's words, cost nothing.
func markEnds(windows []window) {
	var carry uint64
	for i, w := range windows {
		var sum uint64
		sum, carry = bits.Add64(w.parts, w.telling, carry) // adding a bit within a run carries it to the run's end
		windows[i].telling = sum &^ w.parts
	}
}

// passPortably fills passed with the runs that end in all windows but the first, and counts them. The first is the start of text.
// No branch depends on a run, as none could be predicted.
func (s *sieve) passPortably(windows []window, text []byte) (count int) {
	for i := 1; i < len(windows); i++ {
		gaps, gapsBefore := ^windows[i].parts, ^windows[i-1].parts
		for ends := windows[i].telling; ends != 0; ends &= ends - 1 {
			bit := bits.TrailingZeros64(ends) & 63
			end, length := i*windowBytes+bit, bits.LeadingZeros64(gaps<<1<<(63-bit)|gapsBefore>>bit)
			tail, mask := (*[keyBytes]byte)(text[end-keyBytes:end]), &s.masks[length]
			high, low := bits.Mul64(binary.LittleEndian.Uint64(tail[:])&mask[0]^0x2d358dccaa6c78a5, binary.LittleEndian.Uint64(tail[8:])&mask[1]^0x8bb84b93962eac09)
			key := high ^ low | 1
			s.passed[count%sieveRuns] = run{key, int32(end), int32(length)}
			recent := &s.recent[key>>(64-recentBits)]
			if *recent^key|uint64(keyBytes-length)>>63 != 0 {
				count++
			}
			*recent = key
		}
	}
	return count
}
