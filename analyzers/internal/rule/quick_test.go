package rule

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bundlelens/rules"
)

func TestTheQuickReaderGivesTheSameRules(t *testing.T) {
	names, err := fs.Glob(rules.Builtin(), "*/*.yaml")
	require.NoError(t, err)
	var slow []string
	for _, name := range names {
		data, err := fs.ReadFile(rules.Builtin(), name)
		require.NoError(t, err)
		text := string(data)
		var got, want Rule
		require.NoError(t, want.decode(withoutTests(text)))
		if got.decodeQuickly(withoutTests(text)) {
			assert.Equal(t, want, got, name)
		} else {
			slow = append(slow, name)
		}
	}
	assert.Less(t, len(slow), len(names)/50, "%v", slow)
}
