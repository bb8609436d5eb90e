package archive

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	memberNames = []string{"a.log", "b/c.log", "d.log"}
	texts       = map[string]string{"a.log": strings.Repeat("one line\n", 40), "b/c.log": "looks like " + localHeader + dataDescriptor + "\n", "d.log": "last\n"}
)

func packed(t testing.TB, method uint16) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range memberNames {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method})
		require.NoError(t, err)
		_, err = io.WriteString(file, texts[name])
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.Bytes()
}

// walk returns the text and the gap of each path.
func walk(t *testing.T, content []byte) (read, gaps map[string]string) {
	var mutex sync.Mutex
	read, gaps = map[string]string{}, map[string]string{}
	note := func(in map[string]string, entry Entry, text string) {
		mutex.Lock()
		defer mutex.Unlock()
		in[entry.Path] += text
	}
	w := Walker{Limits: Limits{Bytes: 1 << 20, Ratio: 500, Entries: 1000, Depth: 4}, Visitor: Visitor{
		File: func(entry Entry, stream io.Reader) error {
			text, err := io.ReadAll(stream)
			if note(read, entry, string(text)); err != nil {
				note(gaps, entry, Explain(err))
			}
			return nil
		},
		Link: func(Entry, string) {},
		Gap:  func(entry Entry, reason string) { note(gaps, entry, reason) },
	}}
	var ctx context.Context
	ctx, w.stop = context.WithCancelCause(t.Context())
	defer w.stop(nil)
	w.content(ctx, Entry{}, bytes.NewReader(content))
	return read, gaps
}

func TestEveryCutIsSalvagedAndAdmitted(t *testing.T) {
	for _, method := range []uint16{zip.Deflate, zip.Store} {
		whole := packed(t, method)
		directory := bytes.Index(whole, []byte("PK\x01\x02"))
		for size := len(localHeader); size < len(whole); size++ {
			read, gaps := walk(t, whole[:size])
			require.Contains(t, gaps[""], "cut off", "at %d", size)
			for name, text := range read {
				require.True(t, text == texts[name] || gaps[name] != "", "%s is cut at %d without a gap", name, size)
			}
			if size >= directory {
				assert.Equal(t, texts, read, "at %d", size)
			}
		}
	}
}

func TestAMemberLongerThanStatedLosesOnlyTheExcess(t *testing.T) {
	const sizeInDirectory = 24
	whole := packed(t, zip.Deflate)
	whole[bytes.Index(whole, []byte("PK\x01\x02"))+sizeInDirectory] -= 9
	read, gaps := walk(t, whole)
	assert.Equal(t, strings.Repeat("one line\n", 39), read["a.log"])
	assert.NotEmpty(t, gaps["a.log"])
}

func FuzzZipSalvage(f *testing.F) {
	for _, method := range []uint16{zip.Deflate, zip.Store} {
		whole := packed(f, method)[len(localHeader):]
		f.Add(whole)
		f.Add(whole[:len(whole)*2/3])
	}
	f.Fuzz(func(t *testing.T, rest []byte) {
		read, gaps := walk(t, append([]byte(localHeader), rest...))
		for name := range read {
			require.NotContains(t, "/"+name+"/", "/../")
			require.NotContains(t, name, `\`)
		}
		for _, reason := range gaps {
			require.NotContains(t, reason, "its reader failed")
		}
	})
}
