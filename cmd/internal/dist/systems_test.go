package dist

import (
	"bytes"
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

func TestAWindowsProgramHasItsIconAndVersion(t *testing.T) {
	release := Release{Source: t.TempDir(), Version: "9.8.7", Log: t.Output()}
	if err := os.WriteFile(filepath.Join(release.Source, "main.go"), []byte("package main\nfunc main() {}"), 0o600); err != nil {
		t.Fatal(err)
	}
	program := must(release.compile(must(parseTarget("windows/amd64")), "main.go", "sanban.exe", ""))
	resources := must(winres.LoadFromEXE(bytes.NewReader(program.data)))
	if _, err := resources.GetIcon(winres.ID(1)); err != nil {
		t.Error(err)
	}
	info := must(version.FromBytes(resources.Get(winres.RT_VERSION, winres.ID(1), version.LangDefault)))
	if texts := info.Table().GetMainTranslation(); info.FileVersion != [4]uint16{9, 8, 7} || texts[version.FileDescription] != "Sanban" {
		t.Errorf("the version is %v, with %v", info.FileVersion, texts)
	}
}

func TestTheMenuEntryOpensEveryMediaType(t *testing.T) {
	var database struct {
		Types []struct {
			Name  string `xml:"type,attr"`
			Globs []struct {
				Pattern string `xml:"pattern,attr"`
			} `xml:"glob"`
		} `xml:"mime-type"`
	}
	if err := xml.Unmarshal(mediaTypes(), &database); err != nil {
		t.Fatal(err)
	}
	line, patterns := "\nMimeType=", []string{}
	for _, kind := range database.Types {
		line += kind.Name + ";"
		for _, glob := range kind.Globs {
			patterns = append(patterns, glob.Pattern)
		}
	}
	if !strings.Contains(string(desktopEntry), line+"\n") || !slices.Contains(patterns, "*.kif") || slices.Contains(patterns, "*.pgn") {
		t.Errorf("the menu entry should have %q; the patterns are %v", line, patterns)
	}
	for _, f := range must(desktopFiles("")) {
		if strings.Contains(installedPath(f), "/doc/") {
			t.Errorf("no desktop would find %s", installedPath(f))
		}
	}
}
