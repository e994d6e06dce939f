package lesson

import (
	"fmt"
	"slices"
	"strings"

	"sanban/internal/bitboard/shogiboard"
	"sanban/internal/phrase"
	"sanban/logic"
)

// kindOf reads a piece's letter, with + for its promoted face.
func kindOf(text string) (logic.Kind, error) {
	letter, promoted := strings.CutPrefix(text, "+")
	kind := strings.Index(shogiboard.Letters, letter)
	switch {
	case len(letter) != 1 || kind <= 0:
		return logic.Empty, fmt.Errorf("%q is not a piece", text)
	case promoted:
		return logic.Kind(kind).Promoted(), nil
	}
	return logic.Kind(kind), nil
}

func (p played) shogi() (*shogiboard.Board, shogiboard.Move) {
	move, _ := shogiboard.ParseMove(p.move)
	return shogiboard.Of(p.before), move
}

// origin returns the square that the move leaves, or -1 for a drop.
func (p played) origin() int {
	if first := p.before.Clicks(p.move)[0]; first.Target == logic.OnSquare {
		return first.Index
	}
	return -1
}

func anotherPiece() error { return phrase.Errorf("This task is for another piece.") }

func movesPiece(kind logic.Kind) condition {
	return func(p played) *shortfall {
		board, move := p.shogi()
		return unless(board.Mover(move).Kind() == kind, anotherPiece())
	}
}

func startsOn(squares []int) condition {
	return func(p played) *shortfall { return unless(slices.Contains(squares, p.origin()), anotherPiece()) }
}

// capturedWorth returns the worth of the piece that the move captures.
func capturedWorth(p played) int {
	board, move := p.shogi()
	if taken := board.At(move.To()).Kind(); taken != logic.Empty {
		return shogiboard.Value(taken)
	}
	return 0
}

func captures(p played) *shortfall {
	return unless(capturedWorth(p) > 0, phrase.Errorf("That move captures nothing."))
}

func takesRichest(p played) *shortfall {
	_, most := span(p.before, capturedWorth)
	return unless(capturedWorth(p) == most, phrase.Errorf("You can take a more valuable piece."))
}

func drops(p played) *shortfall {
	return unless(p.origin() < 0, phrase.Errorf("Use a piece from your stand: click it, then an empty square."))
}

func promotes(p played) *shortfall {
	_, move := p.shogi()
	return unless(move.Promotes(), phrase.Errorf("The piece did not promote."))
}

func checks(p played) *shortfall {
	return unless(shogiboard.Of(p.after).InCheck(), phrase.Errorf("That is not check: it does not attack the king."))
}

// winningCapture returns the most profitable capture that the mover has on the
// squares chosen, counting the exchange that follows.
func winningCapture(board *shogiboard.Board, chosen func(shogiboard.Square) bool) (best shogiboard.Move, found bool) {
	for _, m := range board.AppendLegal(nil) {
		if board.At(m.To()) != 0 && chosen(m.To()) && board.Wins(m, 1) && (!found || board.Gain(m) > board.Gain(best)) {
			best, found = m, true
		}
	}
	return best, found
}

func landsSafely(p played) *shortfall {
	_, move := p.shogi()
	if capture, found := winningCapture(shogiboard.Of(p.after), func(s shogiboard.Square) bool { return s == move.To() }); found {
		return unless(false, phrase.Errorf("There your piece is simply taken."), capture.USI())
	}
	return nil
}

func leavesNothingHanging(p played) *shortfall {
	if capture, found := winningCapture(shogiboard.Of(p.after), func(shogiboard.Square) bool { return true }); found {
		return unless(false, phrase.Errorf("Your opponent can still win a piece."), capture.USI())
	}
	return nil
}

func attacks(squares []int) condition {
	return func(p played) *shortfall {
		const size = 9
		_, move := p.shogi()
		after := shogiboard.Of(p.after)
		reach := shogiboard.Attacks(after.At(move.To()), move.To(), after.Occupied())
		missed := func(cell int) bool { return !reach.Has(shogiboard.At(size-1-cell%size, cell/size)) }
		why := phrase.Errorf("From there the piece does not reach its target.")
		if len(squares) > 1 {
			why = phrase.Errorf("From there the piece does not attack both at once.")
		}
		return unless(!slices.ContainsFunc(squares, missed), why)
	}
}

// parseShape reads pieces on squares, such as "K2h S3h". A move builds the
// shape if it brings one more of them into place.
func parseShape(words []string, size int) (condition, error) {
	shape := map[int]logic.Kind{}
	for _, word := range words {
		kind, err := kindOf(word[:1])
		if err != nil {
			return nil, err
		}
		squares, err := squaresOf([]string{word[1:]}, size)
		if err != nil {
			return nil, err
		}
		shape[squares[0]] = kind
	}
	return func(p played) *shortfall {
		board, move := p.shogi()
		kind := board.Placed(move).Kind()
		return unless(shape[p.target()] == kind && shape[p.origin()] != kind, phrase.Errorf("That does not bring a piece to its place in the formation."))
	}, nil
}

func allowsDeclaration(p played) *shortfall {
	again := *shogiboard.Of(p.after)
	if again.InCheck() {
		return unless(false, phrase.Errorf("A check only puts it off."))
	}
	again.Pass(shogiboard.Of(p.after))
	refusal := again.DeclarationRefusal()
	return unless(refusal == "", phrase.Errorf("Not yet: %s.", phrase.Words(refusal)))
}

// mateWithin returns a shortest mate by checks of at most so many plies, with
// the longest defence, or nil. The lessons' mates are short enough for plain search.
func mateWithin(board *shogiboard.Board, plies int) []logic.Move {
	var after shogiboard.Board
	for length := 1; length <= plies; length += 2 {
		for _, check := range board.AppendChecks(nil, shogiboard.Every) {
			after.Make(board, check)
			if line, mated := longestDefence(&after, length-2); mated {
				return append([]logic.Move{check.USI()}, line...)
			}
		}
	}
	return nil
}

// longestDefence reports whether every move allows a mate within so many
// plies. If not, the line is a move that holds, a capture if one does.
func longestDefence(board *shogiboard.Board, plies int) (line []logic.Move, mated bool) {
	var after shogiboard.Board
	defences := board.AppendLegal(nil)
	slices.SortStableFunc(defences, func(a, b shogiboard.Move) int { return board.Gain(b) - board.Gain(a) })
	for _, defence := range defences {
		after.Make(board, defence)
		mate := mateWithin(&after, plies)
		if mate == nil {
			return []logic.Move{defence.USI()}, false
		}
		if len(mate) >= len(line) {
			line = append([]logic.Move{defence.USI()}, mate...)
		}
	}
	return line, true
}

func matesIn(plies int) condition {
	return func(p played) *shortfall {
		if short := checks(p); short != nil {
			return short
		}
		escape, mated := longestDefence(shogiboard.Of(p.after), plies-2)
		if plies == 1 {
			return unless(mated, phrase.Errorf("That is check, but not mate: there is an answer."), escape...)
		}
		return unless(mated, phrase.Errorf("After this answer you cannot mate in time."), escape...)
	}
}

func threatensMateIn(plies int) condition {
	return func(p played) *shortfall {
		after := shogiboard.Of(p.after)
		if after.InCheck() {
			escape, _ := longestDefence(after, plies)
			return unless(false, phrase.Errorf("That is a check. Look for a quiet move that prepares mate."), escape[:min(len(escape), 1)]...)
		}
		var again shogiboard.Board
		again.Pass(after)
		return unless(mateWithin(&again, plies) != nil, phrase.Errorf("Even with another move in a row, you could not mate yet."))
	}
}

func brinkmatesIn(plies int) condition {
	return func(p played) *shortfall {
		if short := threatensMateIn(plies)(p); short != nil {
			return short
		}
		defence, mated := longestDefence(shogiboard.Of(p.after), plies)
		return unless(mated, phrase.Errorf("That threatens mate, but there is a defence."), defence...)
	}
}

func stopsMateIn(plies int) condition {
	return func(p played) *shortfall {
		after := shogiboard.Of(p.after)
		if mate := mateWithin(after, plies); mate != nil {
			return unless(false, phrase.Errorf("Your king is mated."), mate...)
		}
		escape, _ := longestDefence(after, 0)
		return unless(!after.InCheck() || !after.HasMove(), phrase.Errorf("A check only puts it off."), escape...)
	}
}
