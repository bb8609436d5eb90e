package kv

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAValueMayBeLargerThanALogFile(t *testing.T) {
	const size = logBytes + 1
	dir := t.TempDir()
	w, err := Create(dir, "build")
	require.NoError(t, err)
	require.NoError(t, w.Put("line", make([]byte, size, size+4)))
	require.NoError(t, w.Close())
	r, err := Open(dir, "build")
	require.NoError(t, err)
	require.NoError(t, r.View("line", func(value []byte) error {
		assert.Len(t, value, size)
		return nil
	}))
	require.NoError(t, r.Close())
}
