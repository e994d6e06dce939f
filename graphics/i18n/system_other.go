//go:build !windows && !darwin

package i18n

func desktopLocale() string { return "" }
