package inflate

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// randomText mixes log lines, noise, runs, and bytes so uneven that they get the longest codes.
func randomText(random *rand.Rand, size int) []byte {
	var text []byte
	for len(text) < size {
		switch count := random.IntN(1 + size/4); random.IntN(4) {
		case 0:
			for range count / 40 {
				text = fmt.Appendf(text, "I0502 09:00:%02d.%06d sync.go:%d] pod is ready\n", random.IntN(60), random.IntN(1e6), random.IntN(9))
			}
		case 1:
			for range count {
				text = append(text, byte(random.Uint32()))
			}
		case 2:
			text = append(text, bytes.Repeat(text[max(len(text)-1-random.IntN(40), 0):], count/20)...)
		default:
			for range count + 1 {
				text = append(text, byte(3*random.ExpFloat64()))
			}
		}
	}
	return text
}

func deflated(t testing.TB, text []byte, level int) []byte {
	t.Helper()
	var packed bytes.Buffer
	w, err := flate.NewWriter(&packed, level)
	require.NoError(t, err)
	for _, half := range [][]byte{text[:len(text)/2], text[len(text)/2:]} {
		_, err = w.Write(half)
		require.NoError(t, errors.Join(err, w.Flush()))
	}
	require.NoError(t, w.Close())
	return packed.Bytes()
}

var levels = []int{flate.NoCompression, flate.BestSpeed, flate.DefaultCompression, flate.HuffmanOnly}

func TestAnyTextComesBack(t *testing.T) {
	random, r := rand.New(rand.NewPCG(1, 2)), new(Reader)
	for i := range 120 {
		text := randomText(random, random.IntN(1<<(i%20)))
		var source io.Reader = bytes.NewReader(deflated(t, text, levels[random.IntN(len(levels))]))
		if i%3 == 0 {
			source = iotest.DataErrReader(iotest.OneByteReader(source))
		}
		r.Reset(source)
		got, err := io.ReadAll(r)
		require.NoError(t, err)
		require.True(t, bytes.Equal(text, got), "text %d", i)
	}
}

// agree allows one difference: of a cut stream, either may take a symbol more.
func agree(t *testing.T, r *Reader, packed []byte) {
	t.Helper()
	want, wantErr := io.ReadAll(flate.NewReader(bytes.NewReader(packed)))
	r.Reset(bytes.NewReader(packed))
	got, err := io.ReadAll(r)
	require.Equal(t, wantErr == nil, err == nil, "%v, and the library: %v", err, wantErr)
	if errors.Is(wantErr, io.ErrUnexpectedEOF) {
		require.GreaterOrEqual(t, len(got), len(want))
		got = got[:len(want)]
	}
	require.True(t, bytes.Equal(want, got))
}

func TestDamageIsJudgedAsTheLibraryDoes(t *testing.T) {
	random, r := rand.New(rand.NewPCG(3, 4)), new(Reader)
	for range 100 {
		packed := deflated(t, randomText(random, random.IntN(3000)), levels[random.IntN(len(levels))])
		for range 50 {
			damaged := slices.Clone(packed)
			damaged[random.IntN(1+random.IntN(len(packed)))] ^= 1 << random.IntN(8)
			agree(t, r, damaged)
		}
	}
}

func TestACutStreamGivesItsStartAndNothingElse(t *testing.T) {
	text, r := randomText(rand.New(rand.NewPCG(5, 6)), 2000), new(Reader)
	for _, level := range levels {
		packed := deflated(t, text, level)
		for cut := range packed {
			agree(t, r, packed[:cut])
			r.Reset(bytes.NewReader(packed[:cut]))
			got, err := io.ReadAll(r)
			require.ErrorIs(t, err, io.ErrUnexpectedEOF)
			require.True(t, bytes.HasPrefix(text, got), "level %d, cut at %d", level, cut)
		}
	}
}

func TestTheSourcesErrorIsPassedOn(t *testing.T) {
	broken, r := errors.New("input/output error"), new(Reader)
	r.Reset(io.MultiReader(bytes.NewReader(deflated(t, []byte("first second"), flate.NoCompression)[:8]), iotest.ErrReader(broken)))
	got, err := io.ReadAll(r)
	assert.Equal(t, "fir", string(got))
	require.ErrorIs(t, err, broken)
}

func FuzzInflate(f *testing.F) {
	for i, level := range levels {
		f.Add(deflated(f, randomText(rand.New(rand.NewPCG(7, 8)), 20<<(2*i)), level))
	}
	r := new(Reader)
	f.Fuzz(func(t *testing.T, packed []byte) { agree(t, r, packed) })
}
