package index_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bundlelens/index"
	"bundlelens/index/model"
)

type textFile struct {
	path, text string
	source     model.Source
}

// store writes files in chunks of a few lines each, the last file first, as parallel readers might.
func store(t testing.TB, library *index.Library, id string, linesPerChunk int, files ...textFile) {
	t.Helper()
	writer, err := library.Create(context.Background(), index.Info{ID: id, Name: id + ".zip", Recipe: "test"})
	require.NoError(t, err)
	contents := &model.Contents{Inputs: []model.Input{{Name: id, Collectors: []string{"text"}}}, Files: make([]model.File, len(files))}
	for i := len(files) - 1; i >= 0; i-- {
		fileID, lines := model.FileID(len(files)-i), strings.SplitAfter(files[i].text, "\n")
		lines = lines[:len(lines)-1]
		for start := 0; start < len(lines); start += linesPerChunk {
			text := []byte(strings.Join(lines[start:min(start+linesPerChunk, len(lines))], ""))
			require.NoError(t, writer.Write(model.Chunk{File: fileID, Line: start + 1, Text: text, Own: len(text)}))
		}
		contents.Files[i] = model.File{ID: fileID, Path: files[i].path, Source: files[i].source, Lines: len(lines), Bytes: int64(len(files[i].text))}
	}
	require.NoError(t, writer.Commit(contents))
	require.NoError(t, writer.Close())
}

func open(t testing.TB, linesPerChunk int, files ...textFile) *index.Bundle {
	t.Helper()
	library := index.NewLibrary(t.TempDir())
	store(t, library, "b1", linesPerChunk, files...)
	bundle, err := library.Open("b1")
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, bundle.Close()) })
	return bundle
}

func search(t require.TestingT, bundle *index.Bundle, text string, mode index.Mode, filter index.Filter) []string {
	query, err := index.ParseQuery(text, mode)
	require.NoError(t, err)
	var hits []string
	require.NoError(t, bundle.Search(context.Background(), query, filter, func(hit index.Hit) bool {
		hits = append(hits, fmt.Sprintf("%s:%d", hit.File.Path, hit.Line))
		return true
	}))
	return hits
}

func TestLinesCrossChunks(t *testing.T) {
	bundle := open(t, 2, textFile{path: "empty"}, textFile{path: "a", text: "1\n2\n\n4\n5\n"}, textFile{path: "b", text: "x\n"})
	var got []string
	for line, err := range bundle.Lines(1, 2, 99) {
		require.NoError(t, err)
		got = append(got, fmt.Sprintf("%d=%s", line.Number, line.Text))
	}
	assert.Equal(t, []string{"2=2", "3=", "4=4", "5=5"}, got)
	for line, err := range bundle.Lines(0, 1, 99) {
		t.Error("an empty file has a line", line, err)
	}
}

func TestScanMergesInOrderAndStops(t *testing.T) {
	bundle := open(t, 1, textFile{path: "a", text: strings.Repeat(strings.Repeat("x", 200<<10)+"\n", 30)})
	var lines []int
	err := index.Scan(t.Context(), bundle, func(_ *model.File, line int) bool { return line != 2 },
		func() func(model.Chunk) int { return func(chunk model.Chunk) int { return chunk.Line } },
		func(line int) bool {
			lines = append(lines, line)
			return line < 6
		})
	require.NoError(t, err)
	assert.Equal(t, []int{1, 3, 4, 5, 6}, lines)
}

func TestLibraryListsNotesAndRemoves(t *testing.T) {
	dir := t.TempDir()
	library := index.NewLibrary(dir)
	store(t, library, "old", 9, textFile{path: "a", text: "one\n"})
	store(t, library, "new", 9, textFile{path: "a", text: "two\n"})
	require.NoError(t, library.SaveNote("old", index.Note{Name: "renamed.zip", Analyzed: farFuture}))
	require.NoError(t, library.SaveReport("old", "key", []byte("report")))

	entries, err := library.List()
	require.NoError(t, err)
	require.Len(t, entries, 2)
	assert.Equal(t, "renamed.zip", entries[0].Name)
	assert.EqualValues(t, 4, entries[0].Bytes)
	kept, found := library.Report("old", "key")
	assert.True(t, found)
	assert.Equal(t, "report", string(kept))
	_, found = library.Report("old", "another key")
	assert.False(t, found)

	require.NoError(t, library.Remove("old"))
	_, err = library.Open("old")
	require.ErrorIs(t, err, index.ErrNotStored)
	require.ErrorIs(t, library.Remove("../notes"), index.ErrNotStored)
	for _, folder := range []string{"notes", "tmp"} {
		left, err := os.ReadDir(filepath.Join(dir, folder))
		require.NoError(t, err)
		assert.Empty(t, left, folder)
	}
}

func TestAnUncommittedBundleLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	writer, err := index.NewLibrary(dir).Create(t.Context(), index.Info{ID: "b1"})
	require.NoError(t, err)
	text := bytes.Repeat([]byte("some words\n"), 50_000)
	require.NoError(t, writer.Write(model.Chunk{Line: 1, Text: text, Own: len(text)}))
	require.NoError(t, writer.Close())
	left, err := filepath.Glob(filepath.Join(dir, "*", "*"))
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestARebuiltBundleIsNeverMixedWithTheOldOne(t *testing.T) {
	library := index.NewLibrary(t.TempDir())
	store(t, library, "b1", 9, textFile{path: "a", text: "first\n"})
	bundle, err := library.Open("b1")
	require.NoError(t, err)
	defer bundle.Close()
	store(t, library, "b1", 9, textFile{path: "a", text: "second\n"})

	query, err := index.ParseQuery("second", index.WholeWords)
	require.NoError(t, err)
	require.ErrorIs(t, bundle.Search(t.Context(), query, index.Filter{}, func(index.Hit) bool { return true }), index.ErrReplaced)
}

// More text than the store keeps in memory at once.
func TestALargeBundleReadsBackWhole(t *testing.T) {
	var text strings.Builder
	state, last := uint64(1), ""
	for text.Len() < 48<<20 {
		line := make([]byte, 1000)
		for i := range line {
			state = state*6364136223846793005 + 1442695040888963407
			line[i] = "0123456789abcdef"[state>>60]
		}
		last = string(line)
		text.WriteString(last + "\n")
	}
	bundle := open(t, 250, textFile{path: "a", text: text.String()})
	require.NoError(t, bundle.Verify(t.Context()))
	want := []string{fmt.Sprintf("a:%d", text.Len()/1001)}
	assert.Equal(t, want, search(t, bundle, last, index.WholeWords, index.Filter{}))
	assert.Equal(t, want, search(t, bundle, last[10:50], index.Verbatim, index.Filter{}))
}
