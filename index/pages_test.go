package index

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bundlelens/index/model"
)

func TestBlocksOfAnySortComeBack(t *testing.T) {
	random, log, noise := rand.New(rand.NewPCG(1, 2)), []byte{}, make([]byte, 400<<10)
	for range 5000 {
		log = append(strconv.AppendInt(append(log, "request "...), random.Int64(), 10), '\n')
	}
	for i := range noise {
		noise[i] = byte(random.Uint32())
	}
	var c codec
	repetitive, huge := bytes.Repeat(log[:999], 100), bytes.Repeat(log, 100)
	assert.NotZero(t, c.compress(log)[1], "it has a Huffman code")
	assert.Zero(t, c.compress(repetitive)[1], "it has none")
	assert.NotZero(t, c.compress(huge)[0], "it is too large for MinLZ")
	for _, text := range [][]byte{log, repetitive, huge, noise, noise[:1000], []byte("\n"), log[:999]} {
		got, err := decompress(nil, c.compress(text))
		require.NoError(t, err)
		assert.True(t, bytes.Equal(text, got), "%d bytes", len(text))
	}
}

func TestListsLongerThanAPageComeBack(t *testing.T) {
	const count = pageItems + 1
	contents := &model.Contents{}
	for i := range count {
		contents.Files = append(contents.Files, model.File{ID: model.FileID(i), Path: strconv.Itoa(i)})
		contents.Objects = append(contents.Objects, model.Object{Key: model.Key{Kind: model.Pod, Name: strconv.Itoa(i)}, At: model.Location{File: model.FileID(i)}})
	}
	library, id := NewLibrary(t.TempDir()), "0123456789abcdef"
	writer, err := library.Create(t.Context(), Info{ID: id})
	require.NoError(t, err)
	require.NoError(t, writer.Commit(contents))
	require.NoError(t, writer.Close())
	bundle, err := library.Open(id)
	require.NoError(t, err)
	defer bundle.Close()
	require.NoError(t, bundle.Verify(t.Context()))
	objects, err := bundle.Objects()
	require.NoError(t, err)
	require.Len(t, bundle.Files(), count)
	require.Len(t, objects.OfKind(model.Pod), count)
	assert.Equal(t, strconv.Itoa(pageItems), bundle.File(objects.OfKind(model.Pod)[pageItems].At.File).Path)
}
