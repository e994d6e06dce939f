package i18n

import "os/exec"

// desktopLocale asks the system, because Finder starts programs without LANG.
func desktopLocale() string {
	locale, err := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLocale").Output()
	if err != nil {
		return ""
	}
	return string(locale)
}
