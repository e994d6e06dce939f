//go:build ignore

// This program is what "make dist" runs. It is kept out of the build so that
// "go install ./cmd/..." does not install it.
package main

import (
	"fmt"
	"os"

	"sanban/cmd/internal/catalog"
	"sanban/cmd/internal/dist"
)

func main() {
	release := dist.Release{Source: ".", Output: "dist", Version: catalog.Version, Log: os.Stderr}
	if err := release.Build(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}
