package match

import (
	"bytes"
	"encoding/binary"

	"github.com/zeebo/xxh3"

	"bundlelens/index/logline"
)

// Two lines in three repeat an earlier one but for the digits of their leading times. Such a line is not parsed again,
// and its time is read only if someone asks.

// A line is remembered by its length and by this many of its last bytes.
const tailBytes = 32

// lastLines holds the index, plus one, of the last line with each hash.
type lastLines [1 << 10]int32

func (l *lastLines) slot(line []byte) *int32 {
	tail := (*[tailBytes]byte)(line[len(line)-tailBytes:])
	sum := binary.LittleEndian.Uint64(tail[:]) + 3*binary.LittleEndian.Uint64(tail[12:]) + 5*binary.LittleEndian.Uint64(tail[24:])
	return &l[(sum+uint64(len(line)))*0x9e3779b97f4a7c15>>54]
}

// repeated returns the index of a line that the next one repeats, or -1.
func (s *Scanner) repeated(line []byte) int {
	if len(line) < tailBytes || len(line) > longestPiece {
		return -1
	}
	slot := s.last.slot(line)
	index := int(*slot) - 1
	if *slot = int32(len(s.all) + 1); index < 0 {
		return -1
	}
	l := &s.all[index]
	earlier, body := s.text[l.start:l.end], l.body-l.start
	if l.hasPriority || len(earlier) != len(line) || !bytes.Equal(earlier[body:], line[body:]) || !equalButForDigits(earlier, line, int(body)) {
		return -1
	}
	return index
}

// equalButForDigits compares the first bytes of two lines whose rest is equal.
func equalButForDigits(a, b []byte, length int) bool {
	for at := 0; at < length; at += 8 {
		from := min(at, len(a)-8)
		x, y := binary.LittleEndian.Uint64(a[from:from+8])^'0'*ones, binary.LittleEndian.Uint64(b[from:from+8])^'0'*ones
		others := ((x&^highs + (0x80-10)*ones) | (y&^highs + (0x80-10)*ones) | x | y) & highs
		if (x^y)&(others>>7*0xff) != 0 {
			return false
		}
	}
	return true
}

// When returns a line's time, and a number that is equal for lines of the same host and unit.
func (s *Scanner) When(line int) (stamp logline.Stamp, origin uint64) {
	l := &s.all[line]
	if l.undated {
		// The leading times are enough, unless a better one follows them or another host stands among them.
		parsed := logline.Parse(s.text[l.start:l.body])
		if parsed.Stamp.IsZero() || parsed.Stamp.Zoned() != l.stamp.Zoned() || parsed.Stamp.Dated() != l.stamp.Dated() ||
			len(parsed.Unit) > 0 && originOf(&parsed) != l.origin {
			parsed = logline.Parse(s.text[l.start:l.end])
			l.origin = originOf(&parsed)
		}
		l.stamp, l.undated = parsed.Stamp, false
	}
	return l.stamp, l.origin
}

func originOf(parsed *logline.Line) uint64 {
	if len(parsed.Unit) == 0 {
		return 0
	}
	return xxh3.Hash(parsed.Host) + 3*xxh3.Hash(parsed.Unit)
}
