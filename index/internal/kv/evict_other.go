//go:build !linux

package kv

// Elsewhere the mapped pages stay resident until the system needs them.
func evict(string) {}
