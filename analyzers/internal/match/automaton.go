package match

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"unicode/utf8"
)

// An automaton that would grow beyond this leaves the rest to the regexp.
const mostStates = 1000

// automaton says whether a line matches, and not where or with what. It builds its states as text reaches them, and then
// takes one step for each byte, some twenty times quicker than the regexp package. It is not safe for concurrent use.
type automaton struct {
	regexp    *regexp.Regexp
	program   *syntax.Prog
	seesWords bool // it tests for word boundaries
	start     *state
	states    map[string]*state
	folded    []byte
}

type state struct {
	next    [utf8.RuneSelf]*state // nil where it is not worked out yet
	threads []uint32              // the instructions that wait for the next byte
	before  rune                  // the previous byte, as far as a boundary of words or lines can tell; -1 at the start
	accepts bool                  // at the line's end
}

// matched is where a line goes once it has matched.
var matched = new(state)

func newAutomaton(expression *regexp.Regexp) *automaton {
	tree, _ := syntax.Parse(expression.String(), syntax.Perl) // both steps passed when it was compiled
	program, _ := syntax.Compile(tree.Simplify())
	a := &automaton{regexp: expression, program: program, states: map[string]*state{}}
	a.seesWords = slices.ContainsFunc(program.Inst, func(i syntax.Inst) bool {
		return i.Op == syntax.InstEmptyWidth && syntax.EmptyOp(i.Arg)&(syntax.EmptyWordBoundary|syntax.EmptyNoWordBoundary) != 0
	})
	a.start = a.state(nil, -1)
	return a
}

// matches takes lines as appendPlain gives them.
func (a *automaton) matches(line []byte) bool {
	at := a.start
	for i := 0; i < len(line); i++ {
		// Most bytes leave the state as it is, and a loop that expects so need not wait for each look-up.
		for line[i] < utf8.RuneSelf && at.next[line[i]] == at {
			if i++; i == len(line) {
				return at.accepts
			}
		}
		c := line[i]
		if c >= utf8.RuneSelf || at.next[c] == nil && len(a.states) >= mostStates {
			return a.matchesSlowly(line)
		}
		if at.next[c] == nil {
			at.next[c] = a.step(at, rune(lowerCase[c]))
		}
		if at = at.next[c]; at == matched {
			return true
		}
	}
	return at.accepts
}

func (a *automaton) matchesSlowly(line []byte) bool {
	a.folded = appendFolded(a.folded[:0], line)
	return a.regexp.Match(a.folded)
}

func (a *automaton) step(from *state, c rune) *state {
	waiting, isMatch := a.follow(from, c)
	if isMatch {
		return matched
	}
	var threads []uint32
	for _, instruction := range waiting {
		if instruction.MatchRune(c) {
			threads = append(threads, instruction.Out)
		}
	}
	slices.Sort(threads)
	if c == '\n' {
		return a.state(slices.Compact(threads), c)
	}
	if a.seesWords && syntax.IsWordChar(c) {
		return a.state(slices.Compact(threads), 'a')
	}
	return a.state(slices.Compact(threads), ' ')
}

func (a *automaton) state(threads []uint32, before rune) *state {
	key := fmt.Sprint(threads, before)
	if a.states[key] == nil {
		s := &state{threads: threads, before: before}
		_, s.accepts = a.follow(s, -1)
		a.states[key] = s
	}
	return a.states[key]
}

// follow takes a state's threads, and one that starts here, as far as they go without taking the next byte.
func (a *automaton) follow(from *state, next rune) (waiting []*syntax.Inst, isMatch bool) {
	context, seen := syntax.EmptyOpContext(from.before, next), make([]bool, len(a.program.Inst))
	for open := append([]uint32{uint32(a.program.Start)}, from.threads...); len(open) > 0; {
		at := open[len(open)-1]
		if open = open[:len(open)-1]; seen[at] {
			continue
		}
		seen[at] = true
		switch instruction := &a.program.Inst[at]; instruction.Op {
		case syntax.InstMatch:
			return nil, true
		case syntax.InstAlt, syntax.InstAltMatch:
			open = append(open, instruction.Out, instruction.Arg)
		case syntax.InstCapture, syntax.InstNop:
			open = append(open, instruction.Out)
		case syntax.InstEmptyWidth:
			if syntax.EmptyOp(instruction.Arg)&^context == 0 {
				open = append(open, instruction.Out)
			}
		case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
			waiting = append(waiting, instruction)
		case syntax.InstFail:
		}
	}
	return waiting, false
}
