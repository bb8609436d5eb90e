package match

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bundlelens/index/logline"
)

func TestARepeatedLineReadsAsIfItWereParsed(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 13))
	moment := func(layout string) func() string {
		return func() string {
			return time.Unix(1_700_000_000+random.Int64N(1e8), random.Int64N(1e9)).UTC().Format(layout)
		}
	}
	numbered := func(format string, below int) func() string {
		return func() string { return fmt.Sprintf(format, random.IntN(below)) }
	}
	headers := []func() string{
		moment("2006-01-02T15:04:05.000000000Z "), moment("2006-01-02 15:04:05 "), moment("2006/01/02 15:04:05 "), moment("E0102 15:04:05.000000 "),
		moment("W0102 15:04:05.000000 7 a.go:9] "), moment(`time="2006-01-02T15:04:05Z" level=error `), moment("[2006-01-02T15:04:05+08:00] "),
		moment("[Mon Jan 02 15:04:05 2006] "), moment("2006-01-02T15:04:05Z stderr F "), moment(`{"level":"warn","ts":"2006-01-02T15:04:05Z",`),
		func() string { return moment("Jan 02 15:04:05 ")() + numbered("node%d kubelet[77]: ", 3)() },
		numbered("[%5d.000000] ", 99999), numbered("<%d>", 8), numbered("1700%06d.25\t", 1e6), func() string { return "" },
		func() string { return "2024-05-02T09:00:00Z " }, func() string { return "> " },
	}
	messages := []string{"failed to mount the volume: it is not a shared mount", "    at a line that only continues the entry above it", "error: 7 of 9 disks are full, and none is left"}
	scanner, repeats := NewSet(nil, nil, new(Sample)).NewScanner(), 0
	for range 5000 {
		outer, middle, inner := headers[random.IntN(len(headers))], headers[random.IntN(len(headers))], headers[random.IntN(len(headers))]
		lines, fixed := make([]string, 12), inner()
		for i := range lines {
			lines[i] = outer() + middle() + []string{fixed, inner()}[random.IntN(2)] + messages[random.IntN(len(messages))]
		}
		scanner.split(chunkOf(strings.Join(lines, "\n") + "\n"))
		for i, line := range lines {
			want, got := logline.Parse([]byte(line)), scanner.Lines[i]
			stamp, origin := scanner.When(i)
			require.Equal(t, []any{want.Level, want.Starts, want.Stamp, originOf(&want), line[want.Body:]},
				[]any{got.Level, got.Starts, stamp, origin, string(scanner.Body(i))}, "%s\nafter %s", line, lines[got.Like])
			if int(got.Like) != i {
				repeats++
			}
		}
	}
	assert.Greater(t, repeats, 2000)
}
