package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheMacsClipboardProgramsGetUTF8(t *testing.T) {
	const ours = "en_US.UTF-8"
	names := [3]string{"LANG", "LC_CTYPE", "LC_ALL"}
	for before, want := range map[[3]string][3]string{
		{}:                       {ours},
		{"ja_JP.UTF-8", "UTF-8"}: {"ja_JP.UTF-8", "UTF-8"},
		{"ja_JP.SJIS", "C", "C"}: {ours, ours, ours},
	} {
		for i, name := range names {
			t.Setenv(name, before[i])
		}
		prepareMac()
		if got := [3]string{os.Getenv(names[0]), os.Getenv(names[1]), os.Getenv(names[2])}; got != want {
			t.Errorf("%q became %q, want %q", before, got, want)
		}
	}
}

func TestABundleFindsFilesFromTheShellsFolder(t *testing.T) {
	shell := t.TempDir()
	if err := os.Mkdir(filepath.Join(shell, "Resources"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(shell, "Resources"))
	t.Setenv("PWD", shell)
	t.Setenv("LANG", "")
	prepareMac()
	if _, err := os.Stat("Resources"); err != nil {
		t.Error(err)
	}
}
