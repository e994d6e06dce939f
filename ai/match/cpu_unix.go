//go:build unix

package match

import (
	"time"

	"golang.org/x/sys/unix"
)

func processCPUTime() time.Duration { return readClock(unix.CLOCK_PROCESS_CPUTIME_ID) }

func threadCPUTime() time.Duration { return readClock(unix.CLOCK_THREAD_CPUTIME_ID) }

func readClock(clock int32) time.Duration {
	var now unix.Timespec
	if unix.ClockGettime(clock, &now) != nil {
		return 0
	}
	return time.Duration(now.Nano())
}
