// Package dist builds the archives that are handed to players.
package dist

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// largestProgram is in bytes.
const largestProgram = 45_000_000

// Release describes one run of packaging.
type Release struct {
	// Source is the module's root, and Output the folder for the archives.
	Source, Output string
	Version        string
	Log            io.Writer
}

// file is an entry of an archive. Its name uses slashes.
type file struct {
	name       string
	data       []byte
	executable bool
}

type target struct {
	system
	arch string
}

func parseTarget(text string) (target, error) {
	goos, arch, _ := strings.Cut(text, "/")
	for _, s := range systems() {
		if s.goos == goos && slices.Contains([]string{"amd64", "arm64"}, arch) {
			return target{s, arch}, nil
		}
	}
	return target{}, fmt.Errorf("unknown target %q: use linux, windows or darwin, a slash, and amd64 or arm64", text)
}

// Build writes the packages for each target, such as "linux/amd64", and lists
// their checksums in SHA256SUMS.
func (r Release) Build(targets []string) error {
	if len(targets) == 0 {
		return errors.New("name a target, such as linux/amd64")
	}
	var parsed []target
	for _, text := range targets {
		t, err := parseTarget(text)
		if err != nil {
			return err
		}
		parsed = append(parsed, t)
	}
	if err := os.MkdirAll(r.Output, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, t := range parsed {
		packages, err := r.packages(t)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", t.goos, t.arch, err)
		}
		for _, p := range packages {
			if err := os.WriteFile(filepath.Join(r.Output, p.name), p.data, 0o644); err != nil {
				return err
			}
			r.logSize(p.name, p.data)
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(p.data), p.name)
		}
	}
	return os.WriteFile(filepath.Join(r.Output, "SHA256SUMS"), sums, 0o644)
}

func (r Release) logSize(name string, data []byte) {
	fmt.Fprintf(r.Log, "%5.1f MB  %s\n", float64(len(data))/1e6, name)
}

// packages returns the archive for t, and for Linux a Debian package too.
func (r Release) packages(t target) ([]file, error) {
	files, err := r.contents(t)
	if err != nil {
		return nil, err
	}
	folder := fmt.Sprintf("sanban-%s-%s-%s", r.Version, t.name, t.arch)
	archive, err := t.pack(folder, files)
	packages := []file{{name: folder + t.extension, data: archive}}
	if err != nil || t.goos != "linux" {
		return packages, err
	}
	deb, err := r.debian(t.arch, files)
	return append(packages, deb), err
}

func (r Release) contents(t target) ([]file, error) {
	game, err := r.compile(t, "./cmd/game", t.game, t.gameLinkFlags)
	if err != nil {
		return nil, err
	}
	engine, err := r.compile(t, "./cmd/engine", t.engine, "")
	if err != nil {
		return nil, err
	}
	manual, err := r.manual()
	if err != nil {
		return nil, err
	}
	licenses, err := r.licenses(t, "./cmd/game", "./cmd/engine")
	if err != nil {
		return nil, err
	}
	extras, err := t.extras(r.Version)
	if err != nil {
		return nil, err
	}
	return slices.Concat([]file{game, engine}, extras, manual, licenses), nil
}

func (r Release) compile(t target, pkg, name, linkFlags string) (file, error) {
	scratch, err := os.MkdirTemp("", "sanban-dist")
	if err != nil {
		return file{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "program")
	if _, err := r.runGo(t, "build", "-trimpath", "-ldflags=-s -w "+linkFlags, "-o", path, pkg); err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(path)
	if err == nil && t.finish != nil {
		data, err = t.finish(file{name: name, data: data}, r.Version)
	}
	if err != nil {
		return file{}, err
	}
	r.logSize("  "+name, data)
	if len(data) >= largestProgram {
		return file{}, fmt.Errorf("%s has %d bytes, and must stay under %d", name, len(data), largestProgram)
	}
	return file{name, data, true}, nil
}

// runGo returns the output of the go command, set up for t.
func (r Release) runGo(t target, arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Dir, command.Stderr = r.Source, r.Log
	// The builder's own processor level must not leak into a release.
	command.Env = append(command.Environ(), "CGO_ENABLED=0", "GOOS="+t.goos, "GOARCH="+t.arch, "GOAMD64=v1", "GOARM64=v8.0")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
