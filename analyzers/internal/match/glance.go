package match

import "strings"

// glance finds an anchor without parsing the pattern: in each alternative, the longest run of letters or group of such
// alternatives. It returns nil if an alternative has none.
func glance(pattern string) []string {
	var (
		anchors, best []string
		bestLength    int
		run           = make([]byte, 0, 128)
	)
	endRun := func() {
		if len(run) >= shortestLiteral && len(run) > bestLength {
			best, bestLength = []string{string(run)}, len(run)
		}
		run = run[:0]
	}
	for at := 0; at <= len(pattern); at = tokenEnd(pattern, at) {
		for ; at+1 < len(pattern) && isText[pattern[at]] && isText[pattern[at+1]]; at++ { // most of any pattern
			if isLetter[pattern[at]] != 0 {
				run = append(run, lowerCase[pattern[at]])
			}
		}
		switch rest := pattern[at:]; {
		case rest == "" || rest[0] == '|':
			if endRun(); best == nil {
				return nil
			}
			anchors, best, bestLength = append(anchors, best...), nil, 0
		case isLetter[rest[0]] != 0 && !isRepeated(rest[1:]):
			run = append(run, lowerCase[rest[0]])
		case rest[0] == '(':
			endRun()
			if end := tokenEnd(rest, 0); end <= len(rest) && !isRepeated(rest[end:]) {
				if group := glance(insideGroup(rest[:end])); group != nil && shortest(group) > bestLength {
					best, bestLength = group, shortest(group)
				}
			}
		case rest[0] == '\\' && (len(rest) == 1 || strings.IndexByte("xpPQ01234567", rest[1]) >= 0): // what follows is no text
			return nil
		case isLetter[rest[0]] != 0, strings.IndexByte("[{.", rest[0]) >= 0, rest[0] == '\\' && isLetter[rest[1]] != 0 && strings.IndexByte("dsb", rest[1]) < 0:
			endRun()
		}
	}
	return distinct(anchors)
}

var isText = func() (table [256]bool) {
	for c := range table {
		table[c] = strings.IndexByte(`\|()[]{}.?*+`, byte(c)) < 0
	}
	return table
}()

// insideGroup drops a group's brackets, and its name or flags.
func insideGroup(group string) string {
	if group[1] == '?' {
		group = group[max(strings.IndexAny(group, ":>"), 0):]
	}
	return group[1 : len(group)-1]
}

func isRepeated(after string) bool {
	return after != "" && strings.IndexByte("?*+{", after[0]) >= 0 && !strings.HasPrefix(after, "{{")
}

// tokenEnd passes over a character, an escape, a class, a group or a {{capture}}.
func tokenEnd(pattern string, at int) int {
	rest := pattern[at:]
	switch {
	case rest == "":
	case rest[0] == '\\':
		return at + 2
	case rest[0] == '[':
		return classEnd(pattern, at)
	case rest[0] == '(':
		for at++; at < len(pattern) && pattern[at] != ')'; {
			at = tokenEnd(pattern, at)
		}
	case strings.HasPrefix(rest, "{{"):
		if name := strings.TrimLeft(rest[2:], "abcdefghijklmnopqrstuvwxyz0123456789_"); strings.HasPrefix(name, "}}") {
			return len(pattern) - len(name) + 2
		}
	}
	return at + 1
}

func classEnd(pattern string, at int) int {
	if at++; strings.HasPrefix(pattern[at:], "^") {
		at++
	}
	for first := at; at < len(pattern) && (at == first || pattern[at] != ']'); at++ { // a bracket that comes first is a member
		if pattern[at] == '\\' {
			at++
		} else if named := strings.Index(pattern[at:], ":]"); strings.HasPrefix(pattern[at:], "[:") && named > 1 {
			at += named + 1
		}
	}
	return at + 1
}
