package model

import (
	"encoding/binary"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

const printedPod = `- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      applied: |
        {"kind":"Pod"}

          indented # and no comment
      "on": "true"
    creationTimestamp: "2025-03-04T09:00:00Z"
    deletionTimestamp: null
    labels: {}
    name: web-0
    uid: 5d0c7a52-3f1e-4b7a-9c55-0e2b8d6f41aa
  spec:
    containers:
    - args:
      - --port=80
      - - nested
      image: registry.example.com/web:1.4
      ports: []
      weight: 1.5
    hostNetwork: false
    words: [a, http://b/c, 1]
    members: {a: [b, 'c, d']}
    prose: >-
      one paragraph
      in two lines
    priority: -10
  status:
    conditions:
    - message: '0/3 nodes are available: 1 node(s) didn''t match,
        and more

        lines'
      reason: a plain text that is folded
        over two lines
    - message: "pulling \"web\"\n\tfailed \u00e9 and goes\
        \ on"
    podIP: 10.42.0.7
`

func newDecoder() *decoder { return &decoder{limits: ObjectLimits{}.OrDefault(), nullStrings: true} }

// agrees requires that whatever the block reader accepts, the library reads the same. It reports whether it accepted.
func agrees(t *testing.T, text string) bool {
	t.Helper()
	quick, accepted := newDecoder().block([]byte(text))
	if accepted {
		slow, err := newDecoder().anyYAML([]byte(text))
		require.NoError(t, err, "%q", text)
		require.Equal(t, slow, quick, "%q", text)
	}
	return accepted
}

var yamlPieces = []string{
	"web", "a b", " ", "  ", "\n", "\n  ", "\n    ", ": ", ":", "- ", "-", "#", " #", `"`, "'", `\`, `\n`, `\u00e9`, "|", "|-", ">-", "[", "]", "{", "}", ", ", "{}", "[]", "é", "\t",
	"null", "~", "true", "False", "0", "12", "0x1f", "1e3", ".5", "1.2.3", "1_0", ".inf", "2025-03-04", "---", "...", "&a", "*a", "? ", "<<", "%", ",",
}

func randomText(random *rand.Rand, most int) string {
	var text strings.Builder
	for range 1 + random.IntN(most) {
		text.WriteString(yamlPieces[random.IntN(len(yamlPieces))])
	}
	return text.String()
}

func randomValue(random *rand.Rand, depth int) any {
	switch choice := random.IntN(6); {
	case depth > 0 && choice < 2:
		mapping := map[string]any{}
		for range random.IntN(4) {
			mapping[yamlPieces[random.IntN(2)]+string(rune('a'+random.IntN(26)))] = randomValue(random, depth-1)
		}
		return mapping
	case depth > 0 && choice == 2:
		return []any{randomValue(random, depth-1), randomValue(random, depth-1)}
	case choice == 3:
		return random.IntN(100) - 50
	}
	return randomText(random, 4)
}

func TestBlockReaderAgreesWithTheLibrary(t *testing.T) {
	require.True(t, agrees(t, printedPod))
	const rounds = 3000
	random, printed, damaged := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range rounds {
		var text strings.Builder
		encoder := yaml.NewEncoder(&text)
		encoder.SetIndent(2)
		require.NoError(t, encoder.Encode(map[string]any{"spec": randomValue(random, 3)}))
		if agrees(t, text.String()) {
			printed++
		}
		at := random.IntN(len(printedPod))
		if agrees(t, printedPod[:at]+randomText(random, 2)+printedPod[min(at+random.IntN(4), len(printedPod)):]) {
			damaged++
		}
	}
	require.Greater(t, printed, rounds*3/4, "it should take most of what a program prints")
	require.Greater(t, damaged, rounds/4, "too few of the damaged texts were compared")
}

func FuzzBlockReader(f *testing.F) {
	f.Add(printedPod)
	for _, piece := range yamlPieces {
		f.Add("a:\n- b: " + piece + "\n  " + piece + ": c\n")
	}
	f.Fuzz(func(t *testing.T, text string) { agrees(t, text) })
}

func BenchmarkDecodeYAML(b *testing.B) {
	text := []byte(printedPod)
	b.Run("block reader", func(b *testing.B) {
		b.SetBytes(int64(len(text)))
		for b.Loop() {
			newDecoder().block(text)
		}
	})
	b.Run("library", func(b *testing.B) {
		b.SetBytes(int64(len(text)))
		for b.Loop() {
			_, _ = newDecoder().anyYAML(text)
		}
	})
}

func TestARememberedLineIsReadByItsSurroundings(t *testing.T) {
	for _, text := range []string{
		"a: b\nc: d\n", "a: b\n  more\n", "a: b\n\n  more\n", "a: b\n", "x:\n  a: b\n   more\n", "x:\n- a: b\n  c: d\n- a: b\n    more\n", "a: b\n",
		"a: [b]\n", "a: [b]\n", "a: 'b\n  c'\n", "a: 'b\n  d'\n", "a: |\n  b\n", "a: |\n  c\n",
	} {
		require.True(t, agrees(t, text), "%q", text)
	}
	for _, dialect := range []Dialect{NullStrings, 0, NullStrings} {
		fields, err := Decode([]byte("a: \"null\"\n"), dialect, ObjectLimits{})
		require.NoError(t, err)
		require.Equal(t, dialect == 0, fields.String("a") == "null")
	}
}

func TestEightBytesAtOnceAreJudgedAsEachAlone(t *testing.T) {
	for c := range 256 {
		for at := range 8 {
			word := []byte("a \n~ \n~a")
			word[at] = byte(c)
			require.Equal(t, ' ' <= c && c <= '~' || c == '\n', arePrintable(binary.LittleEndian.Uint64(word)), "%q", word)
		}
	}
}
