package match

import (
	"bytes"
	"regexp/syntax"
	"slices"
	"strings"
)

// A set of alternatives stops growing here; beyond it, the parts are required one by one.
const mostVariants = 12

// need is a condition that the skeleton of every match meets. The zero value always holds.
type need struct {
	oneOf []string // one of these stands in it
	all   []need
	any   []need
}

func (n *need) holds(skeleton []byte) bool {
	for i := range n.all {
		if !n.all[i].holds(skeleton) {
			return false
		}
	}
	for i := range n.any {
		if n.any[i].holds(skeleton) {
			return true
		}
	}
	for _, literal := range n.oneOf {
		if bytes.Contains(skeleton, []byte(literal)) {
			return true
		}
	}
	return len(n.any)+len(n.oneOf) == 0
}

// anchor picks the strings, one of which stands in every match, that should occur least. It is nil if there are none.
func (n *need) anchor(sample *Sample) []string {
	best := n.oneOf
	for i := range n.all {
		if candidate := n.all[i].anchor(sample); candidate != nil && (best == nil || sample.prefers(candidate, best)) {
			best = candidate
		}
	}
	for i := range n.any {
		branch := n.any[i].anchor(sample)
		if branch == nil {
			return nil
		}
		best = append(slices.Clip(best), branch...)
	}
	return best
}

func needOf(tree *syntax.Regexp) need {
	switch {
	case tree.Op == syntax.OpConcat:
		return needOfSequence(tree.Sub, []string{""})
	case tree.Op == syntax.OpCapture, tree.Op == syntax.OpPlus, tree.Op == syntax.OpRepeat && tree.Min > 0:
		return needOf(tree.Sub[0])
	case tree.Op == syntax.OpAlternate:
		return needOfAny(tree.Sub, []string{""})
	}
	variants, _ := skeletons(tree)
	return needOneOf(variants)
}

// needOfSequence joins the skeletons of neighbours into runs, the first of which starts with a prefix.
func needOfSequence(parts []*syntax.Regexp, run []string) need {
	var n need
	add := func(part need) {
		if len(part.oneOf)+len(part.all)+len(part.any) > 0 {
			n.all = append(n.all, part)
		}
	}
	for _, part := range parts {
		variants, finite := skeletons(part)
		for part.Op == syntax.OpCapture {
			part = part.Sub[0]
		}
		switch {
		case finite && len(run)*len(variants) <= mostVariants:
			run = product(run, variants)
			continue
		case finite:
			add(needOneOf(run))
			run = variants
			continue
		case part.Op == syntax.OpAlternate: // the parser factors a common start out of alternatives, so put it back
			add(needOfAny(part.Sub, run))
		case part.Op == syntax.OpConcat:
			add(needOfSequence(part.Sub, run))
		default:
			add(needOneOf(run))
			add(needOf(part))
		}
		run = []string{""}
	}
	add(needOneOf(run))
	return n
}

func needOfAny(branches []*syntax.Regexp, prefix []string) need {
	var n need
	for _, branch := range branches {
		parts := []*syntax.Regexp{branch}
		if branch.Op == syntax.OpConcat {
			parts = branch.Sub
		}
		n.any = append(n.any, needOfSequence(parts, prefix))
	}
	return n
}

// needOneOf drops the variants that hold another, since that one is found there too.
func needOneOf(variants []string) need {
	if len(variants) == 0 || shortest(variants) == 0 {
		return need{}
	}
	return need{oneOf: slices.DeleteFunc(slices.Clone(variants), func(longer string) bool {
		return slices.ContainsFunc(variants, func(other string) bool { return other != longer && strings.Contains(longer, other) })
	})}
}

// skeletons returns every skeleton that a match can have if they are few, and else none.
func skeletons(tree *syntax.Regexp) (variants []string, finite bool) {
	switch tree.Op {
	case syntax.OpLiteral:
		return []string{strings.Map(skeletonRune, string(tree.Rune))}, true
	case syntax.OpCharClass:
		return classSkeletons(tree.Rune)
	case syntax.OpCapture:
		return skeletons(tree.Sub[0])
	case syntax.OpQuest:
		if variants, finite = skeletons(tree.Sub[0]); finite {
			return distinct(append(variants, "")), true
		}
		return nil, false
	case syntax.OpStar, syntax.OpPlus, syntax.OpRepeat:
		if variants, _ = skeletons(tree.Sub[0]); len(variants) == 1 && variants[0] == "" {
			return variants, true
		}
		return nil, false
	case syntax.OpConcat, syntax.OpAlternate:
		for i, sub := range tree.Sub {
			next, finite := skeletons(sub)
			if tree.Op == syntax.OpConcat && i > 0 {
				variants = product(variants, next)
			} else {
				variants = distinct(append(variants, next...))
			}
			if !finite || len(variants) > mostVariants {
				return nil, false
			}
		}
		return variants, true
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return nil, false
	default: // anchors and boundaries take no text
		return []string{""}, true
	}
}

func classSkeletons(ranges []rune) (variants []string, finite bool) {
	const mostLetters = 3
	for i := 0; i < len(ranges); i += 2 {
		low, high := ranges[i], ranges[i+1]
		if low < 'a' || high > 'z' {
			variants = append(variants, "")
		}
		for letter := max(low, 'a'); letter <= min(high, 'z'); letter++ {
			if variants = append(variants, string(letter)); letter-max(low, 'a') >= mostLetters {
				return nil, false
			}
		}
	}
	if variants = distinct(variants); len(variants) == 0 || len(variants) > mostLetters+1 {
		return nil, false
	}
	return variants, true
}

func skeletonRune(r rune) rune {
	if lower := r | 0x20; 'a' <= lower && lower <= 'z' {
		return lower
	}
	return -1
}

func product(heads, tails []string) []string {
	joined := make([]string, 0, len(heads)*len(tails))
	for _, head := range heads {
		for _, tail := range tails {
			joined = append(joined, head+tail)
		}
	}
	return distinct(joined)
}

func distinct(list []string) []string {
	slices.Sort(list)
	return slices.Compact(list)
}

func shortest(variants []string) int {
	return len(slices.MinFunc(variants, func(a, b string) int { return len(a) - len(b) }))
}
