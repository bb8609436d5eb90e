package kv

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// evict takes the value logs in a folder out of the process's resident set, and leaves them in the page cache. Badger
// keeps them mapped, so memory would otherwise seem to grow with the bundle. Syncing a page that is not resident is also
// far cheaper. Nothing depends on its success.
func evict(dir string) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return
	}
	unmapping.Lock()
	defer unmapping.Unlock()
	mappings, _ := os.ReadFile("/proc/self/maps")
	for mapping := range strings.Lines(string(mappings)) {
		if !strings.HasSuffix(mapping, ".vlog\n") || !strings.Contains(mapping, " "+dir+"/") {
			continue
		}
		span, _, _ := strings.Cut(mapping, " ")
		from, to, _ := strings.Cut(span, "-")
		start, badStart := strconv.ParseUint(from, 16, 64)
		end, badEnd := strconv.ParseUint(to, 16, 64)
		if badStart == nil && badEnd == nil {
			_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, uintptr(start), uintptr(end-start), syscall.MADV_DONTNEED)
		}
	}
}
