package tt

import "golang.org/x/sys/unix"

func adviseHugePages(block []byte) {
	// A kernel that refuses leaves ordinary pages, which are only slower.
	_ = unix.Madvise(block, unix.MADV_HUGEPAGE)
}

func physicalMemory() (uint64, error) {
	var info unix.Sysinfo_t
	err := unix.Sysinfo(&info)
	return uint64(info.Totalram) * uint64(info.Unit), err //nolint:unconvert // The field is narrower on 32-bit systems.
}
