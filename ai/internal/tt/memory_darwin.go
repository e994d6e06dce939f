package tt

import "golang.org/x/sys/unix"

func adviseHugePages([]byte) {}

func physicalMemory() (uint64, error) { return unix.SysctlUint64("hw.memsize") }
