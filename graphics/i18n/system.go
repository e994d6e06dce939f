package i18n

import (
	"cmp"
	"os"
)

// System returns the language that suits the user's system settings.
func System() Language {
	if locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")); locale != "" {
		return Match(locale)
	}
	return Match(desktopLocale())
}
