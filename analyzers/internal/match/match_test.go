package match

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bundlelens/index/model"
)

func chunkOf(text string) model.Chunk {
	return model.Chunk{Line: 1, Text: []byte(text), Own: len(text)}
}

func all(int) Interest { return Whole }

func describe(s *Scanner, matches []Match) (found []string) {
	for _, m := range matches {
		found = append(found, fmt.Sprintf("%d %d-%d %v", m.Pattern, s.Lines[m.First].Number, s.Lines[m.Last].Number, m.Values))
	}
	return found
}

func TestPatternsSeeThePlainMessage(t *testing.T) {
	const shared = `path "{{path}}" is not a shared mount`
	for name, c := range map[string]struct {
		pattern, not string
		lines        int
		text         string
		want         []string
	}{
		"case":                  {pattern: shared, text: `PATH "/Var" is NOT a shared mount`, want: []string{"0 1-1 map[path:/Var]"}},
		"escapes, deep":         {pattern: shared, text: `err="x: \"path \\\"/a\u003cb\\\" is not\na shared mount\""`, want: []string{"0 1-1 map[path:/a<b]"}},
		"curly quotes and tabs": {pattern: shared, text: "path “/a”\tis  not\u00a0a shared mount", want: []string{"0 1-1 map[path:/a]"}},
		"wrapped and quoted":    {pattern: shared, text: "x\n> path \"/a\" is not a\n>   shared\n> mount", want: []string{"0 2-4 map[path:/a]"}},
		"not into the next entry": {
			pattern: "not a shared mount", text: "2024-05-02T09:00:00Z not a\n2024-05-02T09:00:01Z shared mount",
		},
		"a dot stays in its line": {pattern: "mounting.*denied", text: "mounting\ndenied"},
		"over entries, if asked": {
			pattern: "mounting.*denied", lines: 3, text: "2024-05-02T09:00:00Z mounting\nx\n2024-05-02T09:00:01Z denied", want: []string{"0 1-3 map[]"},
		},
		"no further than asked":    {pattern: "mounting.*denied", lines: 2, text: "mounting\nx\ndenied"},
		"vetoed":                   {pattern: "pull failed", not: "cancell?ed", text: "pull failed: Canceled\n\npull failed", want: []string{"0 3-3 map[]"}},
		"a capture ends its word":  {pattern: "volume {{volume}}", text: "volume pvc-1.", want: []string{"0 1-1 map[volume:pvc-1]"}},
		"one name in two branches": {pattern: "first {{x}}|second {{x}}", text: "second b", want: []string{"0 1-1 map[x:b]"}},
		"far into a huge line": {
			pattern: "needle in {{place}}", text: strings.Repeat("hay, ", 1<<18) + "needle in here\nnext", want: []string{"0 1-1 map[place:here]"},
		},
	} {
		pattern, err := Compile(c.pattern, c.not, c.lines)
		require.NoError(t, err, name)
		scanner := NewSet([]*Pattern{pattern}, nil, new(Sample)).NewScanner()
		matches, _ := scanner.Scan(chunkOf(c.text+"\n"), all)
		assert.Equal(t, c.want, describe(scanner, matches), name)
	}
}

func TestAMatchMayEndInTheLookaheadButNotStartThere(t *testing.T) {
	pattern, err := Compile("not a shared mount", "", 0)
	require.NoError(t, err)
	scanner := NewSet([]*Pattern{pattern}, nil, new(Sample)).NewScanner()
	matches, _ := scanner.Scan(model.Chunk{Line: 7, Text: []byte("not a\nshared mount\nnot a shared mount\n"), Own: len("not a\n")}, all)
	assert.Equal(t, []string{"0 7-7 map[]"}, describe(scanner, matches))
}

func TestPatternsNeedFixedText(t *testing.T) {
	for _, pattern := range []string{`.*`, `\d+ \w+`, `long enough|ab`, `(?:optional words)?x`} {
		_, err := Compile(pattern, "", 0)
		require.ErrorContains(t, err, "four letters", pattern)
	}
}

// randomPattern returns an expression, and some text that comes close to matching it.
func randomPattern(random *rand.Rand, depth int) (pattern, text string) {
	leaves := [][2]string{
		{"mount", "MOUNT"}, {"failed to ", `failed\nto `}, {"volume", "volume"}, {`"x"`, `\\\"x\\\"`}, {" ", "\n  "}, {`\d+`, "42"}, {".*", "any 1"},
		{"{{w}}", "a/b"}, {`[sz]`, "z"}, {`[^"]+`, "q"}, {`\b`, ""}, {"no space left", "no  space\tleft"}, {"<tag>", `\u003ctag\u003e`}, {`\\x`, `\x`},
	}
	if depth == 0 {
		leaf := leaves[random.IntN(len(leaves))]
		return leaf[0], leaf[1]
	}
	a, textA := randomPattern(random, random.IntN(depth))
	b, textB := randomPattern(random, depth-1)
	switch random.IntN(8) {
	case 0:
		return "(?:" + a + "|" + b + ")", []string{textA, textB}[random.IntN(2)]
	case 1:
		return "(" + a + ")?" + b, []string{textA, ""}[random.IntN(2)] + textB
	case 2:
		return a + "(?:" + b + "){1,2}", textA + strings.Repeat(textB, 1+random.IntN(2))
	}
	return a + b, textA + textB
}

func TestThePrefilterChangesNoAnswer(t *testing.T) {
	random, total := rand.New(rand.NewPCG(3, 5)), 0
	for range 150 {
		var (
			patterns, unfiltered []*Pattern
			text                 strings.Builder
		)
		for range 12 {
			source, sample := randomPattern(random, 1+random.IntN(5))
			text.WriteString([]string{"", "> ", "2024-05-02T09:00:00Z ", "E0502 09:00:00.000000 1 a.go:1] "}[random.IntN(4)] + sample + []string{"\n", " "}[random.IntN(2)])
			if pattern, err := Compile(source, "", random.IntN(2)*random.IntN(5)); err == nil {
				bare, whole := *pattern, *pattern.parsed()
				bare.parsed, whole.need = func() *parsed { return &whole }, need{}
				if random.IntN(2) == 0 {
					pattern, _ = Vetted(source, "", pattern.lines)
				}
				patterns, unfiltered = append(patterns, pattern), append(unfiltered, &bare)
			}
		}
		chunk := chunkOf(text.String() + "\n")
		sample := new(Sample)
		if random.IntN(2) == 0 {
			sample.Add(bytes.Repeat(chunk.Text[:random.IntN(chunk.Own)], 10))
		}
		for i := range patterns {
			patterns[i] = patterns[i].Sharpened(sample)
		}
		everyLine := NewSet(unfiltered, nil, new(Sample)).NewScanner()
		everyLine.split(chunk)
		for pattern := range unfiltered {
			everyLine.try(pattern, Whole, 0, len(everyLine.Lines))
		}
		scanner := NewSet(patterns, nil, sample).NewScanner()
		matches, _ := scanner.Scan(chunk, all)
		require.Equal(t, describe(everyLine, everyLine.matches), describe(scanner, matches), text.String())

		onlyNoted := make([]bool, len(patterns))
		for i := range onlyNoted {
			onlyNoted[i] = true
		}
		_, noted := NewSet(patterns, onlyNoted, sample).NewScanner().Scan(chunk, all)
		for _, m := range matches {
			require.True(t, slices.Contains(noted, m.Pattern) || !patterns[m.Pattern].IsNotable())
		}
		total += len(matches)
	}
	assert.Greater(t, total, 1000)
}

func TestASampleSteersTheAnchorAwayFromCommonText(t *testing.T) {
	pattern, err := Compile(`reconciling the volume \w+: no quorum left`, "", 0)
	require.NoError(t, err)
	sample := new(Sample)
	assert.Equal(t, []string{"reconcilingthevolume"}, pattern.Sharpened(sample).anchor)
	sample.Add([]byte(strings.Repeat("Reconciling the volume a\n", 100)))
	assert.Equal(t, []string{"noquorumleft"}, pattern.Sharpened(sample).anchor)
}

func FuzzSkeleton(f *testing.F) {
	f.Add([]byte(`a\\\"b\n\u0041\u00e9 “c” \`))
	f.Fuzz(func(t *testing.T, line []byte) {
		skeleton := make([]byte, len(line)+1)
		skeleton = skeleton[:writeSkeleton(skeleton, 0, line)]
		require.Equal(t, string(bytes.Map(skeletonRune, appendPlain(nil, line))), string(skeleton))
	})
}

func BenchmarkScan(b *testing.B) {
	var patterns []*Pattern
	for i := range 1000 {
		pattern, err := Compile(fmt.Sprintf("cannot %c%c%c the volume {{volume}}", 'a'+i%26, 'a'+i/26%26, 'a'+i/676), "", 0)
		require.NoError(b, err)
		patterns = append(patterns, pattern)
	}
	chunk := chunkOf(strings.Repeat("2022-03-08T02:16:27.904761382Z I0308 02:16:27.904575 1 csi_handler.go:708] Removed finalizer from PV \"pvc-232180f3\"\n", 2000))
	scanner := NewSet(patterns, nil, new(Sample)).NewScanner()
	b.SetBytes(int64(chunk.Own))
	for b.Loop() {
		scanner.Scan(chunk, all)
	}
}
