// Package match runs many patterns over text in one pass.
//
// A pattern is written for the plain message, but logs wrap, quote and escape it. So the prefilter looks at
// a skeleton of the text, its ASCII letters alone, which none of that changes. Only where the skeleton holds a
// pattern's fixed text is the line unescaped and the regular expression run.
package match

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
)

const (
	// MaxLines bounds how many lines a pattern may span.
	MaxLines = 40
	// A message that a terminal or a YAML writer wrapped is followed over this many lines.
	wrappedLines    = 3
	shortestLiteral = 4
	// One word, path, address or image, without quotes, brackets or closing punctuation.
	wordCapture = `(?P<$1>[^\s"'(),;\[\]]*[^\s"'(),;:.\[\]])`
)

var shorthand = regexp.MustCompile(`\{\{([a-z][a-z0-9_]*)\}\}`)

// Pattern is a checked pattern. Its regular expression is compiled when some text first comes close.
type Pattern struct {
	lines  int
	anchor []string // one of these stands in the skeleton of every match
	parsed func() *parsed
}

type parsed struct {
	need   need
	names  []string
	regexp func() *regexp.Regexp
	except func() *regexp.Regexp // nil if there is none
}

// Compile checks a pattern that may span some lines, and that does not count where the pattern not matches too.
func Compile(text, not string, lines int) (*Pattern, error) {
	if lines < 0 || lines > MaxLines {
		return nil, fmt.Errorf("lines must be between 1 and %d", MaxLines)
	}
	tree, err := parse(text, lines > 1)
	if err != nil {
		return nil, err
	}
	whole := &parsed{names: tree.CapNames(), need: needOf(tree), regexp: compileLater(tree)}
	anchor := whole.anchor(new(Sample))
	if len(anchor) == 0 || shortest(anchor) < shortestLiteral {
		return nil, errors.New("every alternative of a pattern needs fixed text with at least four letters in a row")
	}
	if not != "" {
		tree, err := parse(not, lines > 1)
		if err != nil {
			return nil, err
		}
		whole.except = compileLater(tree)
	}
	return &Pattern{lines: lines, anchor: anchor, parsed: func() *parsed { return whole }}, nil
}

// Vetted is Compile for a pattern that a test has compiled. It puts off parsing if it can, and then a fault is a panic.
func Vetted(text, not string, lines int) (*Pattern, error) {
	anchor := glance(text)
	if anchor == nil {
		return Compile(text, not, lines)
	}
	return &Pattern{lines: lines, anchor: anchor, parsed: sync.OnceValue(func() *parsed {
		p, err := Compile(text, not, lines)
		if err != nil {
			panic(fmt.Sprintf("pattern %s: %v", text, err))
		}
		return p.parsed()
	})}, nil
}

// Sharpened returns the pattern with the anchor that is rarest in a sample.
func (p *Pattern) Sharpened(sample *Sample) *Pattern {
	const worthParsing = 10
	if sample.seen(p.anchor) < worthParsing {
		return p
	}
	return &Pattern{lines: p.lines, anchor: p.parsed().anchor(sample), parsed: p.parsed}
}

func (p *parsed) anchor(sample *Sample) []string {
	return distinct(slices.Clone(p.need.anchor(sample)))
}

// Names lists what the pattern captures.
func (p *Pattern) Names() []string {
	return slices.DeleteFunc(slices.Clone(p.parsed().names), func(name string) bool { return name == "" })
}

func parse(text string, dotCrossesLines bool) (*syntax.Regexp, error) {
	flags := (syntax.Perl | syntax.FoldCase) &^ syntax.OneLine
	if dotCrossesLines {
		flags |= syntax.DotNL
	}
	if strings.Contains(text, "{{") {
		text = shorthand.ReplaceAllString(text, wordCapture)
	}
	return syntax.Parse(text, flags)
}

func compileLater(tree *syntax.Regexp) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp {
		var expression strings.Builder
		writeFolded(&expression, tree)
		return regexp.MustCompile(expression.String())
	})
}

// Found is a match in one message.
type Found struct {
	Start, End int
	Values     map[string]string
}

// Message is plain text, prepared for many patterns.
type Message struct {
	text             string
	folded, skeleton []byte
}

// NewMessage prepares text that Plain returned.
func NewMessage(plain string) *Message {
	skeleton := make([]byte, len(plain)+2*loadBytes)
	return &Message{text: plain, folded: appendFolded(nil, []byte(plain)), skeleton: skeleton[:writeLetters(skeleton, 0, []byte(plain))]}
}

// Last returns a pattern's last match in a message.
func (p *Pattern) Last(m *Message) (Found, bool) {
	if anchored := (need{oneOf: p.anchor}); !anchored.holds(m.skeleton) {
		return Found{}, false
	}
	return p.parsed().last(m)
}

func (p *parsed) last(m *Message) (Found, bool) {
	if !p.need.holds(m.skeleton) {
		return Found{}, false
	}
	all := p.regexp().FindAllSubmatchIndex(m.folded, -1)
	if len(all) == 0 || p.except != nil && p.except().Match(m.folded) {
		return Found{}, false
	}
	groups := all[len(all)-1]
	return Found{Start: groups[0], End: groups[1], Values: p.captures(m.text, groups)}, true
}

// captures returns the named groups of a match, as far as they lie in some text.
func (p *parsed) captures(text string, groups []int) map[string]string {
	var values map[string]string
	for i, name := range p.names {
		if from, to := groups[2*i], min(groups[2*i+1], len(text)); name != "" && from >= 0 && to > from && values[name] == "" {
			if values == nil {
				values = map[string]string{}
			}
			values[name] = text[from:to]
		}
	}
	return values
}
