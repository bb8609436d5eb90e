package match

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheAutomatonAgreesWithTheRegexp(t *testing.T) {
	parts := []string{"a", "b", " ", `\b`, `\B`, "^", "$", `\d+`, `[^ ]*`, "(a|b1)", "(?:ab)?", ".*", ".{2,9}", `\w{3}`, "é", "{{name}}"}
	random, hits := rand.New(rand.NewPCG(1, 2)), 0
	pick := func(from []string, most int) string {
		var text strings.Builder
		for range random.IntN(most) {
			text.WriteString(from[random.IntN(len(from))])
		}
		return text.String()
	}
	for range 300 {
		tree, err := parse(pick(parts, 7), random.IntN(2) == 0)
		require.NoError(t, err)
		expression := compileLater(tree)()
		quick := newAutomaton(expression)
		for range 60 {
			line := []byte(pick([]string{"a", "a", "B", "b", "ab", "1", "1", " ", " ", "-", "_", "\n", "É"}, 12))
			want := expression.Match(appendFolded(nil, line))
			require.Equal(t, want, quick.matches(line), "%s in %q", expression, line)
			if want {
				hits++
			}
		}
	}
	assert.InDelta(t, 9000, hits, 6000, "both outcomes are common")
}
