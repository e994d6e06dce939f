package dist

import (
	"bytes"
	"errors"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"sanban/graphics/icon"
)

// withResources gives a Windows program the icon and version that Explorer shows.
func withResources(program file, release string) ([]byte, error) {
	var pictures []image.Image
	for _, size := range []int{16, 24, 32, 48, 64, 256} {
		pictures = append(pictures, icon.Render(size))
	}
	icons, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	// The description names the program in "Open with" and in Task Manager.
	description := map[string]string{"sanban.exe": "Sanban", "sanban-engine.exe": "Sanban engine"}[program.name]
	var info version.Info
	var resources winres.ResourceSet
	err = errors.Join(
		info.Set(version.LangDefault, version.ProductName, "Sanban"),
		info.Set(version.LangDefault, version.FileDescription, description),
		info.Set(version.LangDefault, version.OriginalFilename, program.name),
		resources.SetIcon(winres.ID(1), icons),
	)
	info.SetFileVersion(release)
	info.SetProductVersion(release)
	resources.SetVersionInfo(info)
	var finished bytes.Buffer
	err = errors.Join(err, resources.WriteToEXE(&finished, bytes.NewReader(program.data)))
	return finished.Bytes(), err
}
