package tt

import (
	"io/fs"
	"math"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

func adviseHugePages(block []byte) {
	// A kernel that refuses leaves ordinary pages, which are only slower.
	_ = unix.Madvise(block, unix.MADV_HUGEPAGE)
}

// physicalMemory is the machine's, or less where the process is held to less.
func physicalMemory() (uint64, error) {
	var info unix.Sysinfo_t
	if err := unix.Sysinfo(&info); err != nil {
		return 0, err
	}
	var addresses unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_AS, &addresses); err != nil {
		return 0, err
	}
	machine := uint64(info.Totalram) * uint64(info.Unit) //nolint:unconvert // The field is narrower on 32-bit systems.
	return min(machine, addresses.Cur, containerMemory(os.DirFS("/sys/fs/cgroup"))), nil
}

// containerMemory returns the limit of a container, which sees the whole
// machine's memory but is killed for using it.
func containerMemory(cgroups fs.FS) uint64 {
	for _, name := range []string{"memory.max", "memory/memory.limit_in_bytes"} {
		text, _ := fs.ReadFile(cgroups, name) // Each version of cgroups has one of the two.
		if limit, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64); err == nil {
			return limit
		}
	}
	return math.MaxUint64
}
