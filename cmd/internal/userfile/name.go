package userfile

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf16"

	"sanban/internal/phrase"
)

const separator = string(filepath.Separator)

// Resolve turns a name, as it was typed or pasted in folder, into a path. A
// separator at its end is kept, since it says that a folder is meant.
func Resolve(folder, typed string) string {
	path := filepath.FromSlash(strings.Trim(strings.TrimSpace(typed), `"`))
	if first, rest, _ := strings.Cut(path, separator); standsFor(first) != "" {
		path = standsFor(first) + separator + rest
	}
	volume := filepath.VolumeName(path)
	rest := path[len(volume):]
	// Only Windows has paths that are neither absolute nor relative: D:, D:game and \games.
	switch {
	case filepath.IsAbs(path):
	case strings.HasPrefix(rest, separator):
		path = filepath.VolumeName(folder) + rest
	case volume != "" && (rest == "" || !strings.EqualFold(volume, filepath.VolumeName(folder))):
		path = strings.ToUpper(volume) + separator + rest
	default:
		path = folder + separator + rest
	}
	if strings.HasSuffix(path, separator) {
		return strings.TrimSuffix(filepath.Clean(path), separator) + separator
	}
	return filepath.Clean(path)
}

// standsFor returns the folder that "~", or on Windows "%AppData%", stands for.
func standsFor(word string) string {
	if word == "~" {
		home, _ := os.UserHomeDir() // Without a home, "~" is an ordinary name.
		return home
	}
	if runtime.GOOS == "windows" && strings.HasPrefix(word, "%") && strings.HasSuffix(word, "%") {
		return os.Getenv(strings.Trim(word, "%"))
	}
	return ""
}

// CheckName returns why this system cannot have a file at path. Windows would
// take some such names for a device, or for a hidden stream of another file.
func CheckName(path string) error {
	for name := range strings.SplitSeq(filepath.FromSlash(path[len(filepath.VolumeName(path)):]), separator) {
		if err := checkPart(name, runtime.GOOS); err != nil {
			return err
		}
	}
	return nil
}

var windowsDevice = regexp.MustCompile(`(?i)^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[1-9¹²³]) *(?:\.|$)`)

func checkPart(name, system string) error {
	const longest = 255
	length := len(utf16.Encode([]rune(name)))
	if system == "linux" {
		length = len(name)
	}
	switch {
	case length > longest:
		return phrase.Errorf("the name is too long")
	case system != "windows" || name == "." || name == "..":
		return nil
	case strings.ContainsAny(name, `<>:"|?*`):
		return phrase.Errorf("on Windows, a name cannot contain any of %s", `< > : " | ? *`)
	case strings.ContainsFunc(name, func(r rune) bool { return r < unicode.MaxASCII && unicode.IsControl(r) }):
		return phrase.Errorf("on Windows, a name cannot contain a tab or another control character")
	case windowsDevice.MatchString(name):
		return phrase.Errorf("on Windows, the name %s is kept for a device", windowsDevice.FindStringSubmatch(name)[1])
	case name != strings.TrimRight(name, ". "):
		return phrase.Errorf("on Windows, a name cannot end with a dot or a space")
	}
	return nil
}
