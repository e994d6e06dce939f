package dist

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

// nfpm is run by its version, which keeps its many modules out of go.mod.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.45.2"

// nfpmConfig is written as JSON, which nfpm reads as YAML.
type nfpmConfig struct {
	Name        string        `json:"name"`
	Version     string        `json:"version"`
	Arch        string        `json:"arch"`
	Section     string        `json:"section"`
	Maintainer  string        `json:"maintainer"`
	Description string        `json:"description"`
	Depends     []string      `json:"depends"`
	Recommends  []string      `json:"recommends"`
	Contents    []nfpmContent `json:"contents"`
}

type nfpmContent struct {
	Source      string `json:"src"`
	Destination string `json:"dst"`
	Info        struct {
		Mode fs.FileMode `json:"mode"`
	} `json:"file_info"`
}

// installedPath returns where a file of the Linux archive goes. The triggers
// of the desktop's own packages then renew the menu, the icons and the media types.
func installedPath(f file) string {
	switch {
	case f.executable:
		return "/usr/bin/" + f.name
	case f.name == "sanban.desktop":
		return "/usr/share/applications/" + f.name
	case f.name == "sanban.png":
		return "/usr/share/icons/hicolor/256x256/apps/" + f.name
	case f.name == "sanban.xml":
		return "/usr/share/mime/packages/" + f.name
	case f.name == "LICENSE":
		return "/usr/share/doc/sanban/copyright"
	default:
		return "/usr/share/doc/sanban/" + f.name
	}
}

func (r Release) debian(arch string, files []file) (file, error) {
	scratch, err := os.MkdirTemp("", "sanban-deb")
	if err != nil {
		return file{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	config := nfpmConfig{
		Name: "sanban", Version: r.Version, Arch: arch, Section: "games", Maintainer: "The Sanban project",
		Description: "Learn, play and study Reversi, Tricolor and Shogi\nWith lessons, puzzles, an AI opponent and reviews of your games.",
		// Ebitengine loads these as it starts, so no tool can find them in the program.
		Depends:    []string{"libc6", "libgl1", "libx11-6", "libxcursor1", "libxext6", "libxi6", "libxinerama1", "libxrandr2", "libxrender1"},
		Recommends: []string{"xclip | xsel | wl-clipboard", "libasound2t64 | libasound2"},
	}
	for i, f := range files {
		content := nfpmContent{Source: filepath.Join(scratch, strconv.Itoa(i)), Destination: installedPath(f)}
		content.Info.Mode = f.mode()
		config.Contents = append(config.Contents, content)
		if err := os.WriteFile(content.Source, f.data, 0o600); err != nil {
			return file{}, err
		}
	}
	encoded, err := json.Marshal(config)
	if err := errors.Join(err, os.WriteFile(filepath.Join(scratch, "nfpm.yaml"), encoded, 0o600)); err != nil {
		return file{}, err
	}
	name := fmt.Sprintf("sanban_%s_%s.deb", r.Version, arch)
	command := exec.Command("go", "run", nfpm, "package", "--target", name)
	command.Dir, command.Stderr = scratch, r.Log
	if err := command.Run(); err != nil {
		return file{}, fmt.Errorf("nfpm: %w", err)
	}
	data, err := os.ReadFile(filepath.Join(scratch, name))
	return file{name: name, data: data}, err
}
