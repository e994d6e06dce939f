package dist

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"image/png"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

func sampleFiles() []file {
	return []file{{"sanban", []byte("program"), true}, {"docs/a.md", []byte("text"), false}}
}

func checkEntry(t *testing.T, want file, name string, mode fs.FileMode, content io.Reader) {
	t.Helper()
	data, err := io.ReadAll(content)
	if err != nil || name != "top/"+want.name || !bytes.Equal(data, want.data) || (mode&0o111 != 0) != want.executable {
		t.Errorf("%s came back as %s, %v, %q, %v", want.name, name, mode, data, err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestArchivesKeepNamesContentsAndModes(t *testing.T) {
	tarred := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(packTar("top", sampleFiles()))))))
	packed := must(packZip("top", sampleFiles()))
	zipped := must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))
	for i, want := range sampleFiles() {
		header := must(tarred.Next())
		checkEntry(t, want, header.Name, header.FileInfo().Mode(), tarred)
		checkEntry(t, want, zipped.File[i].Name, zipped.File[i].Mode(), must(zipped.File[i].Open()))
	}
}

func TestTheBundleHasItsVersionAndIcons(t *testing.T) {
	files := must(bundleFiles("9.8.7"))
	if info := string(files[0].data); !strings.Contains(info, "<string>9.8.7</string>") || strings.Contains(info, "$") {
		t.Errorf("Info.plist is %s", info)
	}
	icons := files[1].data
	if string(icons[:4]) != "icns" || int(binary.BigEndian.Uint32(icons[4:])) != len(icons) {
		t.Fatalf("the header is %q for %d bytes", icons[:8], len(icons))
	}
	var sizes []int
	for rest := icons[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		sizes = append(sizes, must(png.DecodeConfig(bytes.NewReader(rest[8:]))).Width)
	}
	if !slices.Equal(sizes, []int{32, 64, 128, 256, 512, 1024}) {
		t.Errorf("the sizes are %v", sizes)
	}
}

func TestLicensesCoverFontsGoAndLinkedModulesOnly(t *testing.T) {
	release := Release{Source: "../../..", Log: t.Output()}
	var names []string
	for _, f := range must(release.licenses(must(parseTarget("windows/arm64")), "./fonts")) {
		names = append(names, strings.TrimPrefix(f.name, "licenses/"))
	}
	for _, want := range []string{"fonts/Inter.txt", "go/LICENSE", "golang.org/x/image/LICENSE"} {
		if !slices.Contains(names, want) {
			t.Errorf("%s is not among %v", want, names)
		}
	}
	if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, "ebiten") }) {
		t.Errorf("an unlinked module is among %v", names)
	}
}

func TestAnUnknownTargetIsRefusedBeforeAnyBuild(t *testing.T) {
	release := Release{Source: t.TempDir(), Output: t.TempDir(), Log: t.Output()}
	for _, text := range []string{"linux", "plan9/amd64", "linux/386"} {
		if err := release.Build([]string{"linux/amd64", text}); err == nil || !strings.Contains(err.Error(), "unknown target") {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
