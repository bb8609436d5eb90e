package index_test

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bundlelens/index"
	"bundlelens/index/model"
)

// libraryOfFormat unpacks a library that an earlier release wrote from the sample longhorn-orphan-engine.zip.
// Neither the fixtures nor the values below may ever be rewritten.
func libraryOfFormat(t *testing.T, format int) string {
	t.Helper()
	fixture, err := zip.OpenReader(fmt.Sprintf("testdata/library-format-%d.zip", format))
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, fixture))
	require.NoError(t, fixture.Close())
	return dir
}

func TestALibraryOfFormat1OpensWhole(t *testing.T) { opensWhole(t, 1, "84229104feb1162f") }
func TestALibraryOfFormat2OpensWhole(t *testing.T) { opensWhole(t, 2, "4cc3e86489bef1dc") }
func TestALibraryOfFormat3OpensWhole(t *testing.T) { opensWhole(t, 3, "4cc3e86489bef1dc") }

func opensWhole(t *testing.T, format int, contentHash string) {
	t.Helper()
	library := index.NewLibrary(libraryOfFormat(t, format))
	entries, err := library.List()
	require.NoError(t, err)
	require.Len(t, entries, 1)
	assert.Equal(t, "longhorn-orphan-engine.zip", entries[0].Name)
	assert.Equal(t, []string{"longhorn-orphan-engine-blocks-drain"}, entries[0].Note.Causes)
	assert.Equal(t, "2023-08-22 10:15", entries[0].Captured().Format("2006-01-02 15:04"))

	bundle, err := library.Open(entries[0].ID)
	require.NoError(t, err)
	defer bundle.Close()
	require.NoError(t, bundle.Verify(t.Context()))
	all := sha256.New()
	for _, file := range bundle.Files() {
		source := file.Source
		fmt.Fprintln(all, file.Path, source.Class, source.Node, source.Namespace, source.Pod, source.Container, source.Component, file.End.Unix())
		for line, err := range bundle.Lines(file.ID, 1, file.Lines) {
			require.NoError(t, err)
			fmt.Fprintln(all, string(line.Text))
		}
	}
	for _, fact := range bundle.Facts() {
		fmt.Fprintln(all, fact.Name, fact.Subject, fact.Value, fact.Node, fact.At.File, fact.At.Line)
	}
	objects, err := bundle.Objects()
	require.NoError(t, err)
	for _, kind := range objects.Kinds() {
		for _, object := range objects.OfKind(kind) {
			fields, err := objects.Decode(object)
			require.NoError(t, err)
			require.Equal(t, object.Name, fields.String("metadata.name"))
			fmt.Fprintln(all, kind, object.Namespace, object.Name, object.At.Line, object.StatusLine, object.Dialect)
		}
	}
	assert.Equal(t, contentHash, fmt.Sprintf("%x", all.Sum(nil)[:8]))
	assert.Len(t, objects.OfKind(model.Node), 3)

	// One word from bleve, and one from a Bloom filter.
	for _, word := range []string{"unschedulable", "7a8bca65"} {
		hits := search(t, bundle, word, index.WholeWords, index.Filter{})
		assert.NotEmpty(t, hits)
		assert.Equal(t, search(t, bundle, `\b`+word+`\b`, index.Regex, index.Filter{}), hits)
	}
}

func TestANewerFormatIsRefusedAndIsNoDamage(t *testing.T) {
	dir := libraryOfFormat(t, 1)
	manifests, err := filepath.Glob(filepath.Join(dir, "bundles", "*", "manifest.json"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(manifests[0], []byte(`{"format": 99, "manifest": 1}`), 0o600))
	_, err = index.NewLibrary(dir).Open(filepath.Base(filepath.Dir(manifests[0])))
	require.ErrorContains(t, err, "upgrade bundlelens")
	require.NotErrorIs(t, err, index.ErrDamaged, "that would let analyze rebuild it")
}
