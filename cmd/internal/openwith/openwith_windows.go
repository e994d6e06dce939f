package openwith

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// Switchable is true: Windows has no installer of ours, so the program makes the offer.
const Switchable = true

const (
	classes    = `Software\Classes\`
	programID  = "Sanban.Record"
	commandKey = programID + `\shell\open\command`
)

func command() (string, error) {
	program, err := os.Executable()
	return `"` + program + `" "%1"`, err
}

// Offered reports whether Offer has put this program, where it now is, into the menu.
func Offered() bool {
	key, err := registry.OpenKey(registry.CURRENT_USER, classes+commandKey, registry.QUERY_VALUE)
	if err != nil {
		return false
	}
	defer func() { _ = key.Close() }()
	stored, _, _ := key.GetStringValue("")
	ours, err := command()
	return err == nil && stored == ours
}

// Offer adds this program to this user's menu, or takes it out. It leaves each
// extension's default program as it is.
func Offer(on bool) error {
	defer tellExplorer()
	if !on {
		return withdraw()
	}
	line, err := command()
	if err != nil {
		return err
	}
	failures := []error{set(programID, "", "Sanban"), set(commandKey, "", line)}
	for _, list := range programLists() {
		failures = append(failures, set(list, programID, ""))
	}
	return errors.Join(failures...)
}

// programLists returns the keys that list the programs for each extension.
func programLists() []string {
	var lists []string
	for _, kind := range Kinds() {
		for _, extension := range kind.Extensions {
			lists = append(lists, extension+`\OpenWithProgids`)
		}
	}
	return lists
}

func set(path, name, value string) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, classes+path, registry.SET_VALUE)
	if err != nil {
		return err
	}
	return errors.Join(key.SetStringValue(name, value), key.Close())
}

func withdraw() error {
	var failures []error
	note := func(err error) {
		if !errors.Is(err, registry.ErrNotExist) {
			failures = append(failures, err)
		}
	}
	for _, list := range programLists() {
		key, err := registry.OpenKey(registry.CURRENT_USER, classes+list, registry.SET_VALUE)
		note(err)
		if err == nil {
			note(key.DeleteValue(programID))
			note(key.Close())
		}
	}
	for _, path := range []string{commandKey, programID + `\shell\open`, programID + `\shell`, programID} {
		note(registry.DeleteKey(registry.CURRENT_USER, classes+path))
	}
	return errors.Join(failures...)
}

func tellExplorer() {
	const associationsChanged = 0x08000000
	_, _, _ = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify").Call(associationsChanged, 0, 0, 0)
}
