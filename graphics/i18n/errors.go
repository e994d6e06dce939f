package i18n

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"sanban/internal/phrase"
)

// Explain words errors, one to a line. What the system or a library wrote
// stays English, apart from the common troubles with files.
func (p Printer) Explain(errs ...error) string {
	lines := make([]string, len(errs))
	for i, err := range errs {
		if p.Language == Japanese {
			lines[i] = phrase.Translator{Lookup: inJapanese, Foreign: p.fileTrouble}.Say(err)
		} else {
			lines[i] = err.Error()
		}
	}
	return strings.Join(lines, "\n")
}

func inJapanese(english string) string { return cmp.Or(japanese()[english], english) }

func (p Printer) fileTrouble(err error) string {
	var cause string
	switch {
	case errors.Is(err, fs.ErrNotExist):
		cause = p.T("no such file or folder")
	case errors.Is(err, fs.ErrPermission):
		cause = p.T("permission denied")
	case errors.Is(err, syscall.ENOSPC):
		cause = p.T("the disk is full")
	case errors.Is(err, syscall.EROFS):
		cause = p.T("the disk is read-only")
	default:
		return err.Error()
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Path + ": " + cause
	}
	return cause
}
