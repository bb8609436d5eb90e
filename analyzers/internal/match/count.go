package match

// Unread is the result of every line that was only counted. Scanner.Read gives the real one.
var Unread = &Result{lines: 1}

// counter decides single lines without running a regexp.
type counter struct {
	pattern, except *automaton // nil until they are needed
	tries           int        // that came close
}

// An automaton is exact, but only pays for a pattern that is tried this often.
const often = 50

func (s *Scanner) counter(pattern int) *counter {
	c := &s.counters[pattern]
	if c.pattern == nil {
		p := s.set.patterns[pattern].parsed()
		if c.pattern = newAutomaton(p.regexp()); p.except != nil {
			c.except = newAutomaton(p.except())
		}
	}
	return c
}

// vetoes is for a pattern that has an exception.
func (s *Scanner) vetoes(pattern int, folded []byte) bool {
	if s.counters[pattern].tries < often {
		return s.set.patterns[pattern].parsed().except().Match(folded)
	}
	return s.counter(pattern).except.matches(folded)
}

// count returns Unread if a line matches by itself, and else nil.
func (s *Scanner) count(pattern, line int) *Result {
	c := s.counter(pattern)
	if plain := s.plainLine(line); (c.except == nil || !c.except.matches(plain)) && c.pattern.matches(plain) {
		return Unread
	}
	return nil
}

// plainLine unescapes a line once for all patterns.
func (s *Scanner) plainLine(line int) []byte {
	l := &s.all[s.all[line].Like]
	if l.plainEnd == 0 {
		l.plain = int32(len(s.plainLines))
		s.plainLines = appendPlain(s.plainLines, s.Body(line))
		l.plainEnd = int32(len(s.plainLines))
	}
	return s.plainLines[l.plain:l.plainEnd]
}

// Read returns the result of a match in the last chunk that was only counted.
func (s *Scanner) Read(m Match) *Result { return s.run(m.Pattern, m.First, m.First) }
