package tt

import "syscall"

func adviseHugePages(block []byte) {
	// A kernel that refuses leaves ordinary pages, which are only slower.
	_ = syscall.Madvise(block, syscall.MADV_HUGEPAGE)
}
