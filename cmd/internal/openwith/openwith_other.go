//go:build !windows

package openwith

import "errors"

// Switchable is false: on Linux the package makes the offer, and on macOS
// Ebitengine does not pass on the files that Finder sends.
const Switchable = false

// Offered reports whether Offer has put this program into the menu.
func Offered() bool { return false }

// Offer is not supported here.
func Offer(bool) error { return errors.ErrUnsupported }
