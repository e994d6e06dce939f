// Package openwith puts Sanban into the desktop's "Open with" menu for records.
package openwith

// Kind is a kind of file that Sanban offers to open.
type Kind struct {
	MediaType         string
	English, Japanese string
	Extensions        []string
}

// Kinds leaves out PGN, SGF, JSON and text, since most such files are not ours to open.
func Kinds() []Kind {
	return []Kind{
		{"application/x-shogi-record", "Shogi record", "将棋の棋譜", []string{".kif", ".kifu", ".ki2", ".ki2u", ".csa", ".jkf", ".sfen", ".usi"}},
		{"application/x-reversi-record", "Reversi record", "リバーシの棋譜", []string{".ggf", ".wtb"}},
	}
}
