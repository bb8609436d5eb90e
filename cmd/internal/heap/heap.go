// Package heap paces the garbage collector. It starts to in init, since other packages allocate enough in theirs to set off
// a collection before main. It imports so little that it comes before the largest of them.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

var (
	mutex   sync.Mutex
	ceiling = debug.SetMemoryLimit(-1) // that only reads it
)

func init() {
	if os.Getenv("GOGC") == "" {
		pace()
	}
}

// Limit has the collector work harder to stay below a number of bytes, unless GOMEMLIMIT gives one.
func Limit(bytes int64) {
	mutex.Lock()
	defer mutex.Unlock()
	if os.Getenv("GOMEMLIMIT") == "" {
		ceiling = bytes
		debug.SetMemoryLimit(bytes)
	}
}

// pace has garbage collected when the heap has grown by half, by 48 MB, and to 128 MB. The default collects a
// small heap all the time and lets a large one double; a fixed memory limit would thrash on a very large cluster.
func pace() {
	const leastGrowth, leastGoal, runtimeFloor = 48 << 20, 128 << 20, 4 << 20
	mutex.Lock()
	defer mutex.Unlock()
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(int64(sample[0].Value.Uint64()), runtimeFloor)
	growth := max(live/2, leastGrowth, leastGoal-live)
	debug.SetGCPercent(int(100 * growth / live))
	// This runs a while after each collection. Until then the percentage holds for the next live heap, which may be far larger.
	debug.SetMemoryLimit(min(live+growth+leastGrowth/2+live/4, ceiling))
	runtime.AddCleanup(new([32]byte), func(struct{}) { pace() }, struct{}{}) // after the next collection
}
