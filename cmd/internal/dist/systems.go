package dist

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"image/png"

	"sanban/cmd/internal/openwith"
	"sanban/graphics/icon"
)

var (
	//go:embed sanban.desktop
	desktopEntry []byte
	//go:embed Info.plist
	bundleInfo []byte
)

// system is how one operating system likes its programs packed.
type system struct {
	goos, name    string
	game, engine  string
	gameLinkFlags string
	// finish, if set, completes a program once it is linked.
	finish    func(program file, version string) ([]byte, error)
	extras    func(version string) ([]file, error)
	extension string
	pack      func(folder string, files []file) ([]byte, error)
}

const bundle = "Sanban.app/Contents/"

func systems() []system {
	return []system{{
		goos: "linux", name: "linux", game: "sanban", engine: "sanban-engine",
		extras: desktopFiles, extension: ".tar.gz", pack: packTar,
	}, {
		goos: "windows", name: "windows", game: "sanban.exe", engine: "sanban-engine.exe",
		gameLinkFlags: "-H=windowsgui", finish: withResources,
		extras: func(string) ([]file, error) { return nil, nil }, extension: ".zip", pack: packZip,
	}, {
		goos: "darwin", name: "macos", game: bundle + "MacOS/sanban", engine: "sanban-engine",
		extras: bundleFiles, extension: ".tar.gz", pack: packTar,
	}}
}

func iconPNG(size int) ([]byte, error) {
	var encoded bytes.Buffer
	err := png.Encode(&encoded, icon.Render(size))
	return encoded.Bytes(), err
}

func desktopFiles(string) ([]file, error) {
	picture, err := iconPNG(256)
	return []file{{name: "sanban.desktop", data: desktopEntry}, {name: "sanban.png", data: picture}, {name: "sanban.xml", data: mediaTypes()}}, err
}

// mediaTypes tells a Linux desktop which names are records, in the format of
// the shared MIME-info database.
func mediaTypes() []byte {
	text := []byte(xml.Header + `<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">` + "\n")
	for _, kind := range openwith.Kinds() {
		text = fmt.Appendf(text, "  <mime-type type=%q>\n", kind.MediaType)
		text = fmt.Appendf(text, "    <comment>%s</comment>\n    <comment xml:lang=\"ja\">%s</comment>\n", kind.English, kind.Japanese)
		for _, extension := range kind.Extensions {
			text = fmt.Appendf(text, "    <glob pattern=\"*%s\"/>\n", extension)
		}
		text = append(text, "  </mime-type>\n"...)
	}
	return append(text, "</mime-info>\n"...)
}

func bundleFiles(version string) ([]file, error) {
	icons, err := appleIcons()
	return []file{
		{name: bundle + "Info.plist", data: bytes.ReplaceAll(bundleInfo, []byte("$VERSION"), []byte(version))},
		{name: bundle + "Resources/sanban.icns", data: icons},
	}, err
}

// appleIcons returns an ICNS file: a chunk of chunks, each a PNG of the size
// that its tag stands for.
func appleIcons() ([]byte, error) {
	var chunks []byte
	for _, entry := range []struct {
		tag  string
		size int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic09", 512}, {"ic10", 1024}} {
		picture, err := iconPNG(entry.size)
		if err != nil {
			return nil, err
		}
		chunks = append(chunks, chunk(entry.tag, picture)...)
	}
	return chunk("icns", chunks), nil
}

func chunk(tag string, data []byte) []byte {
	const headerSize = 8
	return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(headerSize+len(data))), data...)
}
