//go:build !linux && !darwin && !windows

package tt

import "errors"

func adviseHugePages([]byte) {}

func physicalMemory() (uint64, error) { return 0, errors.ErrUnsupported }
