package match

import (
	"bytes"
	"math/bits"
	"slices"
	"sort"
	"strings"

	"github.com/zeebo/xxh3"

	"bundlelens/index/model"
)

const mostRemembered = 1 << 13

// Result is what a pattern found in some text. Equal text gives the same Result, which must not be changed.
type Result struct {
	Values map[string]string // the captures
	Text   string            // what matched
	Around string            // the whole of the lines that it spans, unescaped
	Sum    uint64            // equal for equal text
	lines  int               // how many that are
}

// Match is a result at a place.
type Match struct {
	*Result
	Pattern     int
	First, Last int // indexes into the scanner's Lines
}

// Scanner searches chunks for a set's patterns. It is not safe for concurrent use.
type Scanner struct {
	// Lines is the last chunk's own lines.
	Lines []Line

	set           *Set
	text          []byte
	all           []Line // with the lookahead, and a last one that marks the end
	last          lastLines
	skeleton      []byte
	plain, folded []byte
	plainLines    []byte
	counters      []counter
	found         occurrences
	matches       []Match
	remembered    [mostRemembered]memory // logs repeat themselves
}

type memory struct {
	key    uint64
	result *Result // nil for no match
}

// NewScanner returns a scanner for the set.
func (s *Set) NewScanner() *Scanner {
	return &Scanner{
		set: s, counters: make([]counter, len(s.patterns)), found: occurrences{offsets: make([][]int, len(s.patterns))},
	}
}

// Interest says how much of a pattern's matches is wanted.
type Interest int

// A match that is Counted may have Unread for its result.
const (
	None Interest = iota
	Counted
	Whole
)

// Scan returns the matches that start in a chunk's own lines, by pattern and then by line, and the noted
// patterns that may match there. The matches are valid until the next call.
func (s *Scanner) Scan(chunk model.Chunk, interestIn func(pattern int) Interest) (matches []Match, noted []int) {
	s.split(chunk)
	s.set.find(&s.found, s.skeleton)
	for _, pattern := range s.found.patterns {
		if s.set.noted[pattern] {
			noted = append(noted, pattern)
		} else if interest := interestIn(pattern); interest != None {
			s.tryAround(pattern, interest, s.found.offsets[pattern])
		}
	}
	return s.matches, noted
}

// tryAround tries the lines from which a match could reach each of the offsets in the skeleton.
func (s *Scanner) tryAround(pattern int, interest Interest, offsets []int) {
	slices.Sort(offsets)
	untried, line := 0, 0
	for _, offset := range offsets {
		if int(s.all[line+1].skeleton) <= offset {
			line++
		}
		if int(s.all[line+1].skeleton) <= offset {
			line += sort.Search(len(s.all)-line-1, func(i int) bool { return int(s.all[line+i+1].skeleton) > offset })
		}
		first := line
		for first > untried && s.reaches(s.set.patterns[pattern], first-1, line) {
			first--
		}
		untried = s.try(pattern, interest, max(first, untried), line)
	}
}

// reaches reports whether a match that starts in one line may go on into a later one.
func (s *Scanner) reaches(p *Pattern, first, last int) bool {
	switch {
	case last >= len(s.all)-1:
		return false
	case s.all[first].Number != s.all[last].Number && s.all[last].end-s.all[first].end > model.Lookahead:
		return false
	case p.lines > 1:
		return last-first < p.lines
	}
	for line := first + 1; line <= last; line++ {
		if l := &s.all[line]; l.Starts || l.body == l.end {
			return false
		}
	}
	return last-first < wrappedLines
}

// try looks for matches that start in a range of lines, and returns the first line that is still untried.
func (s *Scanner) try(pattern int, interest Interest, from, to int) int {
	p := s.set.patterns[pattern]
	for ; from <= to && from < len(s.Lines); from++ {
		last := from
		for s.reaches(p, from, last+1) {
			last++
		}
		var result *Result
		if interest == Counted && last == from {
			result = s.count(pattern, from)
		} else {
			result = s.recall(pattern, from, last)
		}
		if result != nil {
			s.matches = append(s.matches, Match{Result: result, Pattern: pattern, First: from, Last: min(from+result.lines, len(s.Lines)) - 1})
			from += result.lines - 1
		}
	}
	return from
}

func (s *Scanner) recall(pattern, first, last int) *Result {
	key := uint64(pattern)
	for line := first; line <= last; line++ {
		key = bits.RotateLeft64((key^s.sum(line))*0x9e3779b97f4a7c15, 32)
	}
	known := &s.remembered[key%mostRemembered]
	if known.key == key {
		return known.result
	}
	var result *Result
	if s.mayMatch(pattern, first, last) {
		result = s.run(pattern, first, last)
	}
	if result == nil || len(result.Around) < 2<<10 {
		*known = memory{key, result}
	}
	return result
}

// mayMatch is cheaper than the regexp.
func (s *Scanner) mayMatch(pattern, first, last int) bool {
	if !s.set.patterns[pattern].parsed().need.holds(s.skeleton[s.all[first].skeleton:s.all[last+1].skeleton]) {
		return false
	}
	c := &s.counters[pattern]
	c.tries++
	return c.tries < often || first < last || s.count(pattern, first) != nil
}

func (s *Scanner) run(pattern, first, last int) *Result {
	p := s.set.patterns[pattern].parsed()
	s.plain = append(s.plain[:0], s.plainLine(first)...)
	firstLength := len(s.plain)
	for line := first + 1; line <= last; line++ {
		s.plain = appendPlain(append(s.plain, '\n'), bytes.TrimLeft(s.Body(line), "> "))
	}
	s.folded = appendFolded(s.folded[:0], s.plain)
	groups := p.regexp().FindSubmatchIndex(s.folded)
	if groups == nil || groups[0] >= firstLength {
		return nil
	}
	end := len(bytes.TrimRight(s.plain[:groups[1]], "\n"))
	if rest := bytes.IndexByte(s.plain[end:], '\n'); rest >= 0 {
		end += rest
	} else {
		end = len(s.plain)
	}
	vetoed := s.folded[:end]
	if s.set.patterns[pattern].lines > 1 {
		vetoed = s.folded
	}
	if p.except != nil && s.vetoes(pattern, vetoed) {
		return nil
	}
	around := string(s.plain[:end])
	return &Result{
		Around: around, Text: around[groups[0]:min(groups[1], end)], Values: p.captures(around, groups),
		Sum: xxh3.HashString(around), lines: strings.Count(around, "\n") + 1,
	}
}
