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
	if os.Getenv("GOGC") == "" {
		paceCollector()
	}
}

// paceCollector has garbage collected when the heap has grown by half, by 48 MB, and to 128 MB. The default collects a
// small heap all the time and lets a large one double; a memory limit would thrash on a very large cluster.
func paceCollector() {
	const leastGrowth, leastGoal, runtimeFloor = 48 << 20, 128 << 20, 4 << 20
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(int64(sample[0].Value.Uint64()), runtimeFloor)
	debug.SetGCPercent(int(100 * max(live/2, leastGrowth, leastGoal-live) / live))
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{}) // after the next collection
}
