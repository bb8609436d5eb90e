//go:build !linux

package kv

// Other systems do not count mapped files as a process's own memory.
func evict(string) {}
