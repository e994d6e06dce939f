package main

import "testing"

func TestTheWindowsClipboardGetsItsLineEnds(t *testing.T) {
	if got, want := forWindows("先手\n後手\r\n\x00"), "先手\r\n後手\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
