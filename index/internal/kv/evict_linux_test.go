package kv

import (
	"bytes"
	"os"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var residentLog = regexp.MustCompile(`(?s)\.vlog\n.*?Rss: +(\d+) kB`)

func residentBytes(t *testing.T) (total int) {
	t.Helper()
	mappings, err := os.ReadFile("/proc/self/smaps")
	require.NoError(t, err)
	logs := residentLog.FindAllSubmatch(mappings, -1)
	require.NotEmpty(t, logs)
	for _, groups := range logs {
		kilobytes, err := strconv.Atoi(string(groups[1]))
		require.NoError(t, err)
		total += kilobytes << 10
	}
	return total
}

func TestValuesLeaveMemoryAndStayWhole(t *testing.T) {
	const size, count = 1 << 18, 5 * logBytes / 4 >> 18
	dir := t.TempDir()
	w, err := Create(dir, "build")
	require.NoError(t, err)
	for i := range count {
		require.NoError(t, w.Put(strconv.Itoa(i), bytes.Repeat([]byte{byte(i)}, size)))
	}
	assert.Less(t, residentBytes(t), 2*mostResident)
	require.NoError(t, w.Close())

	r, err := Open(dir, "build")
	require.NoError(t, err)
	for i := range count {
		require.NoError(t, r.View(strconv.Itoa(i), func(value []byte) error {
			assert.Equal(t, size, bytes.Count(value, []byte{byte(i)}))
			return nil
		}))
	}
	assert.Less(t, residentBytes(t), 2*mostResident)
	require.NoError(t, r.Close())
}
