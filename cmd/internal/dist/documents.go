package dist

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// manual returns the README, the project's licence and the docs.
func (r Release) manual() ([]file, error) {
	return readTree(r.Source, "", "README.md", "LICENSE", "docs")
}

// readTree reads the named files and folders of root, to be stored under prefix.
func readTree(root, prefix string, names ...string) ([]file, error) {
	var files []file
	tree := os.DirFS(root)
	for _, name := range names {
		err := fs.WalkDir(tree, name, func(found string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(tree, found)
			files = append(files, file{name: path.Join(prefix, found), data: data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// licenses returns the licences of the fonts, of Go, and of every module that
// packages link in on t.
func (r Release) licenses(t target, packages ...string) ([]file, error) {
	files, err := readTree(filepath.Join(r.Source, "fonts", "licenses"), "licenses/fonts", ".")
	if err != nil {
		return nil, err
	}
	modules, err := r.linkedModules(t, packages)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		found, err := modules[name].notices("licenses/" + name)
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", name, modules[name].root)
		}
		files = append(files, found...)
	}
	return files, nil
}

// module is linked code. A folder on the way to a linked package may hold
// borrowed code with a licence of its own.
type module struct {
	root    string
	folders map[string]bool
}

func (r Release) linkedModules(t target, packages []string) (map[string]module, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}\t{{$.ImportPath}}\n{{end}}{{end}}"
	listing, err := r.runGo(t, append([]string{"list", "-deps", "-f", format}, packages...)...)
	if err != nil {
		return nil, err
	}
	goRoot, err := r.runGo(t, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := map[string]module{"go": {goRoot, map[string]bool{".": true}}}
	// Some Linux distributions move Go's licence; its vendored code has the same one.
	if _, err := os.Stat(filepath.Join(goRoot, "LICENSE")); err != nil {
		modules["go"] = module{filepath.Join(goRoot, "src", "vendor", "golang.org", "x", "text"), modules["go"].folders}
	}
	for line := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			continue
		}
		name := fields[0]
		if _, known := modules[name]; !known {
			modules[name] = module{fields[1], map[string]bool{".": true}}
		}
		for folder := path.Clean("." + strings.TrimPrefix(fields[2], name)); folder != "."; folder = path.Dir(folder) {
			modules[name].folders[folder] = true
		}
	}
	return modules, nil
}

func (m module) notices(prefix string) ([]file, error) {
	var names []string
	for _, folder := range slices.Sorted(maps.Keys(m.folders)) {
		entries, err := os.ReadDir(filepath.Join(m.root, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if isNotice(entry.Name()) {
				names = append(names, path.Join(folder, entry.Name()))
			}
		}
	}
	return readTree(m.root, prefix, names...)
}

func isNotice(name string) bool {
	return path.Ext(name) != ".go" && slices.ContainsFunc(
		[]string{"LICENSE", "LICENCE", "COPYING", "NOTICE", "PATENTS"},
		func(start string) bool { return strings.HasPrefix(strings.ToUpper(name), start) })
}
