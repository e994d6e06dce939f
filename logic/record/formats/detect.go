package formats

import (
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
	"sanban/logic/record/internal/sgf"
)

const (
	// sniffLines bounds the search for a telling line, so that a large file of
	// something else is refused quickly.
	sniffLines = 20_000
	sniffBytes = 1024
)

var (
	jsonPattern = regexp.MustCompile(`^\s*\{\s*("|\}|$)`)
	// GGS archives put the number of games before each line.
	bracketPattern = regexp.MustCompile(`^(\d+\s+)?\(\s*;\s*(?:[A-Za-z]+\s*\[|;|\))`)
)

// unfence removes the Markdown fence that chats put around pasted text.
func unfence(text string) string {
	trimmed := strings.TrimSpace(text)
	if !strings.HasPrefix(trimmed, "```") {
		return text
	}
	_, body, _ := strings.Cut(trimmed, "\n")
	return "\n" + strings.TrimSuffix(body, "```")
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
		if count++; count > sniffLines {
			break
		}
		line = strings.TrimSpace(line[:min(len(line), sniffBytes)])
		rest := content[offset:min(len(content), offset+sniffBytes)]
		sure, maybe := kif.Recognize(line)
		switch maybeKIF = maybeKIF || maybe; {
		case line == "":
		case line[0] == '{' && jsonPattern.MatchString(rest):
			return detectJSON(content)
		case sure:
			return kakinoki(text), kif.Reader{}, nil
		case csa.Recognize(line):
			return CSA, csa.Reader{}, nil
		case pgn.Recognize(line):
			return PGN, pgn.Reader{}, nil
		case bracketPattern.MatchString(strings.TrimSpace(rest)):
			if rest = content[offset:]; othello.IsSGF(rest[strings.IndexByte(rest, '('):]) {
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
		return kakinoki(text), kif.Reader{}, nil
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

func kakinoki(text charset.Text) Format {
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
	var keys struct{ Format, Game json.RawMessage }
	if err := codec.UnmarshalJSON([]byte(content), &keys); err != nil {
		return "", nil, err
	}
	if keys.Format != nil || keys.Game != nil {
		return JSON, nil, nil
	}
	return JKF, jkf.Reader{}, nil
}
