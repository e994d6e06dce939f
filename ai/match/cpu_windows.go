package match

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

func processCPUTime() time.Duration { return readTimes("GetProcessTimes", windows.CurrentProcess()) }

func threadCPUTime() time.Duration { return readTimes("GetThreadTimes", windows.CurrentThread()) }

func readTimes(function string, handle windows.Handle) time.Duration {
	// Each is a FILETIME, in units of 100 ns.
	var created, exited, kernel, user int64
	ok, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc(function).Call(uintptr(handle),
		uintptr(unsafe.Pointer(&created)), uintptr(unsafe.Pointer(&exited)),
		uintptr(unsafe.Pointer(&kernel)), uintptr(unsafe.Pointer(&user)))
	if ok == 0 {
		return 0
	}
	return time.Duration((kernel + user) * 100)
}
