package match

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAPlainLineIsThePlainFormOfItsParts(t *testing.T) {
	parts := [][2]string{
		{"a", "a"}, {"word", "word"}, {"!]", "!]"}, {"twelve bytes", "twelve bytes"}, {" ", " "}, {"\t", " "}, {"\x01", " "}, {`\n`, " "}, {"\u00a0", " "},
		{`\\\"`, `"`}, {`\u003c`, "<"}, {`\x`, `\x`}, {"“", `"`}, {"é", "é"},
	}
	random := rand.New(rand.NewPCG(2, 7))
	for range 5000 {
		var line, want string
		for range random.IntN(16) {
			part := parts[random.IntN(len(parts))]
			line, want = line+part[0], want+part[1]
		}
		require.Equal(t, "kept "+strings.Join(strings.Fields(want), " "), string(appendPlain([]byte("kept "), []byte(line))), "%q", line)
	}
}
