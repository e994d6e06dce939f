package formats

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"

	"sanban/internal/phrase"
	"sanban/logic/record/internal/charset"
	"sanban/logic/record/internal/codec"
	"sanban/logic/record/internal/csa"
	"sanban/logic/record/internal/ggf"
	"sanban/logic/record/internal/jkf"
	"sanban/logic/record/internal/kif"
	"sanban/logic/record/internal/othello"
	"sanban/logic/record/internal/pgn"
	"sanban/logic/record/internal/plain"
	"sanban/logic/record/internal/quest"
	"sanban/logic/record/internal/sgf"
)

const (
	// sniffLines bounds the search for a telling line, so that a large file of
	// something else is refused quickly.
	sniffLines = 20_000
	sniffBytes = 4096
)

var (
	jsonPattern = regexp.MustCompile(`^\s*\{\s*("|\}|$)`)
	// PSN has tags like PGN's, but Shogi's own names in them, or Shogi's moves.
	psnPattern = regexp.MustCompile(`(?m)^\s*(\[(?i:Sente|Gote|SFEN)\s+"|1\.+\s*[PLNSGBRK](\d[a-i1-9])?[-x]?\d[a-i1-9]\b)`)
	// GGS archives put the number of games before each line.
	bracketPattern = regexp.MustCompile(`^(\d+\s+)?\(\s*;\s*(?:[A-Za-z]+\s*\[|;|\))`)
)

// languagePattern matches the name that may follow an opening fence.
var languagePattern = regexp.MustCompile(`^(?i:[a-z][-+a-z]*|ki2u?)?[ \t]*\n`)

// unfence removes the Markdown fence or backticks that chats put around pasted
// text. Line numbers stay as they were.
func unfence(text string) string {
	trimmed := strings.TrimSpace(text)
	if !strings.HasPrefix(trimmed, "`") {
		return text
	}
	return languagePattern.ReplaceAllString(strings.Trim(trimmed, "`"), "\n")
}

// detect goes by the first line that only one format could have. The reader is
// nil for our own JSON.
func detect(text charset.Text) (Format, codec.Reader, error) {
	content := text.Content
	if strings.TrimSpace(content) == "" {
		return "", nil, phrase.Errorf("the file is empty")
	}
	transcripts, usi := plain.Transcripts(), plain.USI()
	count, maybeKIF := 0, false
	for offset, line := range codec.Offsets(content) {
		count++
		if count > sniffLines {
			break
		}
		line = strings.TrimSpace(line[:min(len(line), sniffBytes)])
		rest := content[offset:min(len(content), offset+sniffBytes)]
		sure, maybe := kif.Recognize(line)
		maybeKIF = maybeKIF || maybe
		switch {
		case line == "":
		case line[0] == '{' && jsonPattern.MatchString(rest):
			return detectJSON(content)
		case sure:
			return kifFormat(text), kif.Reader{}, nil
		case csa.Recognize(line):
			return CSA, csa.Reader{}, nil
		case pgn.Recognize(line) && psnPattern.MatchString(rest):
			return "", nil, phrase.Errorf("this is Shogi's PSN format, which is not read: save the game as KIF or CSA")
		case pgn.Recognize(line):
			return PGN, pgn.Reader{}, nil
		case bracketPattern.MatchString(strings.TrimSpace(rest)):
			rest = content[offset:]
			if othello.IsSGF(rest[strings.IndexByte(rest, '('):]) {
				return SGF, sgf.Reader{}, nil
			}
			return GGF, ggf.Reader{}, nil
		case strings.ContainsAny(line[:1], "'$") || strings.HasPrefix(line, "N+") || strings.HasPrefix(line, "N-") ||
			line[0] == '*' && strings.Trim(line, "*-Oo \t") != "":
			// Comments and names of CSA and KIF, which may quote moves.
		case usi.Recognize(rest):
			return USI, usi, nil
		case !transcripts.Recognize(rest) || maybeKIF && !transcripts.Recognize(beforeColon(line)):
			// A title, or a header of KIF whose value has a square in it.
		case annotated(content[offset:]):
			return PGN, pgn.Reader{}, nil
		default:
			return Transcript, transcripts, nil
		}
	}
	if maybeKIF {
		return kifFormat(text), kif.Reader{}, nil
	}
	return "", nil, phrase.Errorf("not a game record: no position or moves were found in any known format")
}

func beforeColon(line string) string {
	word, _, _ := strings.Cut(codec.Fold(line), ":")
	return word
}

var annotatedPattern = regexp.MustCompile(`(?i)[a-h][1-8][!?\s]*(\{|\(\s*(\d+\.+\s*)?[a-h][1-8])`)

// annotated recognises PGN without its tags, by a comment or a variation.
func annotated(moves string) bool {
	return annotatedPattern.MatchString(moves[:min(len(moves), sniffBytes)])
}

func kifFormat(text charset.Text) Format {
	switch numbered := kif.Numbered(text.Content); {
	case numbered && text.Unicode:
		return KIFU
	case numbered:
		return KIF
	case text.Unicode:
		return KI2U
	}
	return KI2
}

func detectJSON(content string) (Format, codec.Reader, error) {
	var keys struct{ Format, Game, Gtype, Position json.RawMessage }
	if err := codec.UnmarshalJSON([]byte(content), &keys); err != nil {
		return "", nil, err
	}
	if keys.Format != nil || keys.Game != nil {
		return JSON, nil, nil
	}
	if keys.Gtype != nil || bytes.HasPrefix(keys.Position, []byte("{")) {
		return Quest, quest.Reader{}, nil
	}
	return JKF, jkf.Reader{}, nil
}
