package main

import (
	"os"
	"path/filepath"
	"strings"
)

// prepareMac makes up for how an application bundle is started. If a step
// fails, the game is still worth playing.
func prepareMac() {
	// Finder sets no locale, and pbcopy and pbpaste take their encoding from it.
	// LC_ALL overrides LC_CTYPE, which overrides LANG.
	for _, name := range []string{"LANG", "LC_CTYPE", "LC_ALL"} {
		if value := os.Getenv(name); (name == "LANG" || value != "") && !strings.HasSuffix(value, "UTF-8") {
			_ = os.Setenv(name, "en_US.UTF-8")
		}
	}
	// Ebitengine has moved to the bundle's Resources, but paths on the command
	// line are meant from the shell's folder.
	here, _ := os.Getwd()
	if shell := os.Getenv("PWD"); filepath.Base(here) == "Resources" && filepath.IsAbs(shell) {
		_ = os.Chdir(shell)
	}
}
