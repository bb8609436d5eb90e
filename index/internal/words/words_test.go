package words

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSetHoldsExactlyTheWordsOfAPlainSplit(t *testing.T) {
	pieces := []string{" ", " ", "-", "\n", "_", "@", "[", "`", "{", "/", ":", "a", "Z", "z", "Error", "0", "9", "12", "x7",
		"É", "日本", "→", "longhornmanager", strings.Repeat("k", 70)}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		var text strings.Builder
		ascii := random.IntN(2) == 0
		for range random.IntN(600) {
			if piece := pieces[random.IntN(len(pieces))]; !ascii || piece[0] < 0x80 {
				text.WriteString(piece)
			}
		}
		wantPlain, wantIDs := map[string]bool{}, map[uint64]bool{}
		for _, word := range strings.FieldsFunc(strings.ToLower(text.String()), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r)
		}) {
			if class := Classify([]byte(word)); class == Plain {
				wantPlain[word] = true
			} else if class == Identifier {
				wantIDs[Hash([]byte(word))] = true
			}
		}
		var set Set
		set.Add([]byte(text.String()))
		gotPlain, gotIDs := map[string]bool{}, map[uint64]bool{}
		for _, word := range strings.Fields(string(set.Plain)) {
			gotPlain[word] = true
		}
		filter := NewBloom(set.Identifiers)
		for _, hash := range set.Identifiers {
			gotIDs[hash] = filter.MayHold(hash)
		}
		require.Equal(t, wantPlain, gotPlain, text.String())
		require.Equal(t, wantIDs, gotIDs, text.String())
	}
}

func TestEveryProcessorClassifiesAlike(t *testing.T) {
	text := make([]byte, 100*windowBytes)
	_, _ = rand.NewChaCha8([32]byte{}).Read(text)
	got, want := make([]window, 100), make([]window, 100)
	classify(got, text)
	classifyPortably(want, text)
	assert.Equal(t, want, got)
	for at, c := range text {
		require.Equal(t, inRun(c), want[at/windowBytes].parts>>(at%windowBytes)&1 != 0, "byte %#x", c)
	}
}

func TestEveryProcessorPassesTheSameRuns(t *testing.T) {
	random, mine, portable := rand.New(rand.NewPCG(3, 4)), newSieve(), newSieve()
	for range 500 {
		letters := []string{"a ", "ab1 ", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab1 "}[random.IntN(3)]
		windows := make([]window, 1+random.IntN(1+sieveWindows))
		text := make([]byte, len(windows)*windowBytes)
		for i := range text {
			text[i] = letters[random.IntN(len(letters))]
		}
		classify(windows, text)
		markEnds(windows)
		require.Equal(t, portable.passed[:portable.passPortably(windows, text)], mine.passed[:mine.pass(windows, text)])
	}
}

func TestTheDensestTextFitsTheSieve(t *testing.T) {
	var set Set
	set.Add([]byte(strings.Repeat("a ", 3*sieveRuns) + "b"))
	assert.Equal(t, "a b ", string(set.Plain))
}

func TestFoldKeepsOffsets(t *testing.T) {
	assert.Equal(t, "échec İ: pod [a-z]@host", string(Fold(nil, []byte("ÉCHEC İ: Pod [A-Z]@HOST"))))
}

func BenchmarkSet(b *testing.B) {
	text := []byte(strings.Repeat(`2022-03-08T02:16:27.904761382Z I0308 02:16:27.904575       1 csi_handler.go:708] Removed finalizer from PV "pvc-232180f3-29f4"`+"\n", 2000))
	b.SetBytes(int64(len(text)))
	var set Set
	for b.Loop() {
		set.Add(text)
	}
}
