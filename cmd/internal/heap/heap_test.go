package heap

import (
	"math"
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPacingKeepsBelowALimit(t *testing.T) {
	t.Setenv("GOMEMLIMIT", "")
	Limit(64 << 20)
	pace()
	assert.EqualValues(t, 64<<20, debug.SetMemoryLimit(-1))

	Limit(math.MaxInt64)
	pace()
	assert.InDelta(t, 160<<20, debug.SetMemoryLimit(-1), 30<<20)
}
