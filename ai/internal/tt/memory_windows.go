package tt

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func adviseHugePages([]byte) {}

func physicalMemory() (uint64, error) {
	// This is the system's MEMORYSTATUSEX.
	var status struct {
		length, _     uint32
		totalPhysical uint64
		_             [6]uint64
	}
	status.length = uint32(unsafe.Sizeof(status))
	ok, _, err := windows.NewLazySystemDLL("kernel32.dll").NewProc("GlobalMemoryStatusEx").Call(uintptr(unsafe.Pointer(&status)))
	if ok == 0 {
		return 0, err
	}
	return status.totalPhysical, nil
}
