// Package i18n translates the window's text. A message's key is its English
// wording, so the code reads as the screen does.
package i18n

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// Language is one that the window speaks.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
)

// Key is a message in English, with the verbs of package fmt. Text from "|"
// on tells apart messages that only English words alike, and is not shown.
type Key string

// japaneseFiles has one file of messages for each area of the product.
//
//go:embed ja/*.json
var japaneseFiles embed.FS

var japanese = sync.OnceValue(func() (messages map[string]string) {
	err := fs.WalkDir(japaneseFiles, "ja", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := japaneseFiles.ReadFile(name)
		if err != nil {
			return err
		}
		return json.Unmarshal(data, &messages)
	})
	if err != nil {
		panic(fmt.Errorf("the embedded translations are damaged: %w", err))
	}
	return messages
})

var translations = sync.OnceValue(func() catalog.Catalog {
	builder := catalog.NewBuilder()
	for key, text := range japanese() {
		if err := builder.SetString(language.Japanese, key, text); err != nil {
			panic(fmt.Errorf("the translation of %q is damaged: %w", key, err))
		}
		// Every message has a translation, so this is also the list of the English ones.
		if english, _, _ := strings.Cut(key, "|"); counted.MatchString(english) {
			if err := builder.Set(language.English, key, withSingulars(english, 0)); err != nil {
				panic(fmt.Errorf("the message %q has no singular: %w", key, err))
			}
		}
	}
	return builder
})

// Printer words messages in one language.
type Printer struct {
	Language Language
	printer  *message.Printer
}

// NewPrinter returns a printer for lang.
func NewPrinter(lang Language) Printer {
	return Printer{lang, message.NewPrinter(language.Make(string(lang)), message.Catalog(translations()))}
}

// T returns the message for key, with args put in its places.
func (p Printer) T(key Key, args ...any) string {
	english, _, _ := strings.Cut(string(key), "|")
	return p.printer.Sprintf(message.Key(string(key), english), args...)
}

// Match returns the language to use for a system locale such as "ja_JP.UTF-8".
func Match(locale string) Language {
	if strings.HasPrefix(strings.ToLower(locale), string(Japanese)) {
		return Japanese
	}
	return English
}

// System returns the language that suits the user's system settings.
func System() Language {
	name, _ := locale.GetLocale() // A system that names none gets English.
	return Match(name)
}
