package match

import (
	"bytes"
	"slices"

	"github.com/zeebo/xxh3"

	"bundlelens/index/logline"
	"bundlelens/index/model"
)

// A longer line is matched in pieces, as if it were wrapped, so that no regexp runs over megabytes.
const longestPiece = 16 << 10

// Line is a line of a chunk, or a piece of a very long one.
type Line struct {
	Number int
	Like   int32 // the first line of the chunk that is known to differ only in its leading times; often itself
	Level  logline.Level
	Starts bool

	undated          bool // stamp and origin are still those of an earlier line
	hasPriority      bool // a syslog priority stands among its leading times, and is a level in digits
	stamp            logline.Stamp
	origin, sum      uint64
	start, body, end int32 // offsets in the chunk
	skeleton         int32
	plain, plainEnd  int32 // offsets in plainLines, once it is there
}

// Text returns a line up to the end of this piece of it.
func (s *Scanner) Text(line int) []byte { return s.text[s.all[line].start:s.all[line].end] }

// Body returns a line without its leading times.
func (s *Scanner) Body(line int) []byte { return s.text[s.all[line].body:s.all[line].end] }

// Header parses the line that governs a line: itself, or the start of the entry that it continues.
func (s *Scanner) Header(line int) logline.Line {
	const farthest = 200
	for back := line; back >= max(line-farthest, 0); back-- {
		if l := &s.all[back]; l.Starts || !l.stamp.IsZero() {
			return logline.Parse(s.Text(back))
		}
	}
	return logline.Line{}
}

// sum is equal for equal bodies.
func (s *Scanner) sum(line int) uint64 {
	first := &s.all[s.all[line].Like]
	if first.sum == 0 {
		first.sum = xxh3.Hash(s.Body(line))
	}
	return first.sum
}

func (s *Scanner) split(chunk model.Chunk) {
	s.text, s.all, s.matches, s.plainLines = chunk.Text, s.all[:0], s.matches[:0], s.plainLines[:0]
	s.skeleton = slices.Grow(s.skeleton[:0], len(s.text)+1+stepReach)
	clear(s.last[:])
	own := 0
	for start, number := 0, chunk.Line; start < len(s.text); number++ {
		end := start + bytes.IndexByte(s.text[start:], '\n')
		if earlier := s.repeated(s.text[start:end]); earlier >= 0 {
			s.addRepeat(number, start, earlier)
		} else {
			s.addLine(number, start, end)
		}
		if start = end + 1; start <= chunk.Own {
			own = len(s.all)
		}
	}
	s.all = append(s.all, Line{skeleton: int32(len(s.skeleton)), Starts: true})
	s.Lines = s.all[:own]
}

func (s *Scanner) addLine(number, start, end int) {
	parsed := logline.Parse(s.text[start:end])
	for body := start + parsed.Body; ; parsed.Starts, parsed.Level = false, logline.Unknown {
		stop := pieceEnd(s.text, body, end)
		s.all = append(s.all, Line{})
		l := &s.all[len(s.all)-1] // copying a whole one in would stall on its small fields
		l.Number, l.Like, l.Level, l.Starts, l.stamp, l.origin = number, int32(len(s.all)-1), parsed.Level, parsed.Starts, parsed.Stamp, originOf(&parsed)
		l.hasPriority = bytes.IndexByte(s.text[start:start+parsed.Body], '<') >= 0
		l.start, l.body, l.end, l.skeleton = int32(start), int32(body), int32(stop), int32(len(s.skeleton))
		s.skeleton = s.skeleton[:writeSkeleton(s.skeleton[:cap(s.skeleton)], len(s.skeleton), s.text[body:stop])]
		if body = stop; body == end {
			return
		}
	}
}

func (s *Scanner) addRepeat(number, start, earlier int) {
	s.all = append(s.all, s.all[earlier])
	l := &s.all[len(s.all)-1]
	from, shift := l.skeleton, int32(start)-l.start
	l.Number, l.undated, l.skeleton = number, true, int32(len(s.skeleton))
	l.start, l.body, l.end = l.start+shift, l.body+shift, l.end+shift
	s.skeleton = append(s.skeleton, s.skeleton[from:s.all[earlier+1].skeleton]...)
}

func pieceEnd(text []byte, start, lineEnd int) int {
	if lineEnd-start <= longestPiece {
		return lineEnd
	}
	if blank := bytes.LastIndexAny(text[start:start+longestPiece], " ,") + 1; blank >= longestPiece/2 {
		return start + blank
	}
	return start + longestPiece
}
