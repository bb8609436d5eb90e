// Package heap tunes the Go heap for a short run. Importing it is enough: other packages allocate enough to set off a
// collection while they are initialized, so main would be too late.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

func init() {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") == "" {
		paceCollector()
	}
}

// paceCollector has garbage collected when the heap has grown by half, by 48 MB, and to 128 MB. The default collects a
// small heap all the time and lets a large one double; a fixed memory limit would thrash on a very large cluster.
func paceCollector() {
	const leastGrowth, leastGoal, runtimeFloor = 48 << 20, 128 << 20, 4 << 20
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(int64(sample[0].Value.Uint64()), runtimeFloor)
	growth := max(live/2, leastGrowth, leastGoal-live)
	debug.SetGCPercent(int(100 * growth / live))
	// This runs a while after each collection. Until then the percentage holds for the next live heap, which may be far larger.
	debug.SetMemoryLimit(live + growth + leastGrowth/2 + live/4)
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{}) // after the next collection
}
