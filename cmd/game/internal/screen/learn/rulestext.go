package learn

import (
	"slices"
	"strings"

	"sanban/cmd/game/internal/screen/shell"
	"sanban/graphics/board"
	"sanban/logic"
	"sanban/logic/shogi"
)

// section is one part of a rules page.
type section struct {
	title, text string
	figures     []figure
}

// figure is a small board with a caption.
type figure struct {
	caption string
	scene   board.Scene
}

// sketch draws rows in the middle of a board: X, O and G are stones.
func sketch(size int, rows ...string) logic.Board {
	sketched := logic.Board{Size: size, Cells: make([]logic.Piece, size*size)}
	stones := map[rune]logic.Owner{'X': logic.OwnedByFirst, 'O': logic.OwnedBySecond, 'G': logic.Nobody}
	for y, row := range rows {
		for x, letter := range row {
			if owner, ok := stones[letter]; ok {
				sketched.Cells[(y+(size-len(rows))/2)*size+x+(size-len(row))/2] = logic.Piece{Kind: logic.Stone, Owner: owner}
			}
		}
	}
	return sketched
}

// discFigure is a square sketch in which * marks the move to make.
func discFigure(caption string, rows ...string) figure {
	scene := board.Scene{Board: sketch(len(rows), rows...)}
	if at := strings.IndexByte(strings.Join(rows, ""), '*'); at >= 0 {
		scene.Targets, scene.Highlights = []int{at}, []int{at}
	}
	return figure{caption, scene}
}

func reversiRules(c *shell.Context) []section {
	return []section{
		{
			c.T("Outflank and flip"),
			c.T("Black moves first. Place a stone so that a straight, unbroken line of your opponent's stones lies between it and another of yours. Those stones flip to your colour, in every direction at once. A move must flip at least one stone."),
			[]figure{
				discFigure(c.T("Black plays here…"), ".....", ".X.X.", "..OO.", "XOO*.", "....."),
				discFigure(c.T("…and flips three lines."), ".....", ".X.X.", "..XX.", "XXXX.", "....."),
			},
		},
		{c.T("Passing and winning"), c.T("If you have no move, you pass; you may not pass otherwise. The game ends when neither side can move, and the side with more stones wins."), nil},
		{
			c.T("A first tip"),
			c.T("A stone in a corner can never be flipped. The squares next to an empty corner often give it away. Early on, having more moves to choose from matters more than having more stones."),
			[]figure{discFigure(c.T("White offers the corner."), "*....", ".O...", "..XO.", "..OX.", ".....")},
		},
	}
}

func tricolorRules(c *shell.Context) []section {
	change := discFigure(c.T("Black changes this stone…"), ".....", "..O..", "XOGG.", "..O..", ".....")
	change.scene.Targets, change.scene.Highlights = []int{13}, []int{13}
	return []section{
		{
			c.T("One step at a time"),
			c.T("Black moves first. Place a stone so that an unbroken line of gray and opposing stones lies between it and another of yours. Each stone of the line moves one step towards you: opposing stones turn gray, and gray ones turn yours."),
			[]figure{
				discFigure(c.T("Black plays here…"), ".....", "..O..", "XOGO*", "..O..", "....."),
				discFigure(c.T("…and each stone takes a step."), ".....", "..O..", "XGXGX", "..O..", "....."),
			},
		},
		{
			c.T("Changing a gray stone"),
			c.T("Instead of placing a stone, you may turn a gray stone into your colour. It flanks in the same way, and must flank something. A Change may not bring back an earlier position."),
			[]figure{change, discFigure(c.T("…and flanks from there."), ".....", "..O..", "XGXX.", "..O..", ".....")},
		},
		{c.T("The token"), c.T("The token starts in the middle, where both sides may change. Each Change pushes it one step towards the opponent. While it rests with one side, only that side may change."), nil},
		{c.T("Passing and winning"), c.T("You pass only when you can neither play nor change. The game ends when the board is full or neither side can move. More stones win, and gray ones count for nobody. With equal stones, the holder of the token wins."), nil},
		{c.T("Where it comes from"), c.T("Tricolor is our name for 良い子悪い子普通の子, which yamaimo published in 2015 on the blog いものやま。"), nil},
	}
}

// reachFigure shows a piece in the middle of a small board with the squares
// that the rules let it reach.
func reachFigure(c *shell.Context, kind logic.Kind) figure {
	const size, full, inset = 5, 9, 2
	const centre = full * full / 2
	piece := logic.Piece{Kind: kind, Owner: logic.OwnedByFirst}
	setup := logic.Board{Size: full, Cells: make([]logic.Piece, full*full)}
	setup.Cells[centre], setup.Cells[1] = piece, logic.Piece{Kind: logic.King, Owner: logic.OwnedBySecond}
	scene := board.Scene{Board: sketch(size)}
	scene.Board.Cells[size*size/2] = piece
	pos, err := shogi.Game{}.Arrange(setup)
	if err != nil {
		panic(err)
	}
	for _, move := range pos.Legal() {
		to := pos.Clicks(move)[1].Index
		if x, y := to%full-inset, to/full-inset; 0 <= min(x, y) && max(x, y) < size && !slices.Contains(scene.Targets, y*size+x) {
			scene.Targets = append(scene.Targets, y*size+x)
		}
	}
	return figure{c.PieceName(kind), scene}
}

func shogiRules(c *shell.Context) []section {
	reaches := func(kinds ...logic.Kind) []figure {
		figures := make([]figure, len(kinds))
		for i, kind := range kinds {
			figures[i] = reachFigure(c, kind)
		}
		return figures
	}
	return []section{
		{c.T("The aim"), c.T("Checkmate the opposing king: attack it so that it has no escape. The first player is called Sente, and the second Gote. Both sides' pieces look alike, and point towards the enemy."), nil},
		{
			c.T("How the pieces move"),
			c.T("The rook, bishop and lance slide any distance until something is in the way. Only the knight jumps. You capture by moving onto an opposing piece."),
			reaches(logic.King, logic.Rook, logic.Bishop, logic.Gold, logic.Silver, logic.Knight, logic.Lance, logic.Pawn),
		},
		{
			c.T("Promotion"),
			c.T("A piece that moves into, within or out of the three farthest ranks may promote, and turns over to its red side. It must promote if it could never move again. The king and the gold do not promote."),
			reaches(logic.Dragon, logic.Horse, logic.PromotedSilver, logic.PromotedKnight, logic.PromotedLance, logic.PromotedPawn),
		},
		{c.T("The international set"), c.T("On these pieces a dot is one step and an arrowhead any number of steps. A letter on red is a promoted piece. Sente's pieces are the dark ones."), nil},
		{c.T("Drops"), c.T("A captured piece goes to your stand, unpromoted. Instead of moving, you may drop it on any empty square from which it can move. You may not drop a pawn on a file that has an unpromoted pawn of yours, nor drop a pawn to give checkmate."), nil},
		{c.T("Repetition"), c.T("When the same position arises a fourth time, the game is a draw. If one side gave check with every move of the repetition, that side loses."), nil},
		{c.T("Entering king"), c.T("You may declare a win on your turn if your king is in the three farthest ranks, not in check, with ten or more of your other pieces there. Count those pieces and your hand: 5 points for a rook or bishop, 1 for any other. Sente needs 28 points, and Gote 27."), nil},
		{c.T("Handicaps"), c.T("The stronger player, the giver, starts without some pieces and moves first."), nil},
	}
}
