package kv

import (
	"reflect"
	"slices"
	"sync"
)

const (
	mostResident = 16 << 20 // of the value logs
	// Reading one byte of a mapped file can make all of an aligned stretch of this size resident.
	stretchBytes = 2 << 20
)

// residence estimates how much of the value logs has become resident since they were last evicted.
type residence struct {
	mutex     sync.Mutex
	stretches []uintptr
}

// overflowsWith notes a value that is read, and reports whether it is time to evict.
func (r *residence) overflowsWith(value []byte) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	start := reflect.ValueOf(value).Pointer()
	for stretch := start / stretchBytes; stretch <= (start+uintptr(len(value)))/stretchBytes; stretch++ {
		if !slices.Contains(r.stretches, stretch) {
			r.stretches = append(r.stretches, stretch)
		}
	}
	if len(r.stretches)*stretchBytes < mostResident {
		return false
	}
	r.stretches = r.stretches[:0]
	return true
}
