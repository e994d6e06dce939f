package board_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"sanban/graphics/board"
	"sanban/graphics/paint"
	"sanban/graphics/raster"
	"sanban/logic"
)

// stones reads rows of X, O, G and -.
func stones(rows string) logic.Board {
	b := logic.Board{Size: len(strings.Fields(rows))}
	for _, cell := range strings.Join(strings.Fields(rows), "") {
		piece := logic.Piece{}
		if owner := strings.IndexRune("GXO", cell); owner >= 0 {
			piece = logic.Piece{Kind: logic.Stone, Owner: logic.Owner(owner)}
		}
		b.Cells = append(b.Cells, piece)
	}
	return b
}

// wedges reads rows of SFEN letters and -, with TYEVHD for the promoted kinds.
func wedges(rows string) logic.Board {
	b := logic.Board{Size: len(strings.Fields(rows))}
	for _, cell := range strings.Join(strings.Fields(rows), "") {
		piece := logic.Piece{Kind: logic.Kind(strings.IndexRune("-PLNSBRGKTYEVHD", unicode.ToUpper(cell)))}
		if unicode.IsUpper(cell) {
			piece.Owner = logic.OwnedByFirst
		} else if unicode.IsLower(cell) {
			piece.Owner = logic.OwnedBySecond
		}
		b.Cells = append(b.Cells, piece)
	}
	return b
}

func square(index int) board.Spot { return board.Spot{Click: logic.Click{Index: index}} }

func inHand(side logic.Side, kind logic.Kind) board.Spot {
	return board.Spot{Click: logic.Click{Target: logic.OnHand, Index: int(kind)}, Side: side}
}

func answer(index int) board.Spot {
	return board.Spot{Click: logic.Click{Target: logic.OnChoice, Index: index}}
}

func reversiScene() board.Scene {
	return board.Scene{
		Board:   stones("-------- --O--X-- --OOXX-- -XOOOOO- --XOXXO- --OXXO-- ---X---- --------"),
		Last:    []logic.Click{{Index: 30}},
		Targets: []int{9, 11, 17, 22, 23, 31, 39, 41, 46, 53, 54},
	}
}

func tricolorScene() board.Scene {
	return board.Scene{
		Board:   stones("--------- --------- ---XG-O-- --GGXOG-- --OOGXX-- ---XOGO-- ---G-X--- --------- ---------"),
		Last:    []logic.Click{{Index: 39}},
		Targets: []int{23, 29, 30, 34, 37, 40, 52, 58, 66}, LastChanged: true,
	}
}

func shogiScene() board.Scene {
	b := wedges("ln---gknl -r--T-gs- p--ppV-pp --p---H-- -p-----P- --P-e---- PPSP-P--P -YG---SR- LNK--G-dL")
	b.Hands = [2]logic.Hand{{logic.Pawn: 12, logic.Gold: 1, logic.Knight: 2}, {logic.Bishop: 1, logic.Pawn: 3}}
	return board.Scene{Board: b, Last: []logic.Click{{Index: 61}, {Index: 79}}}
}

type exhibit struct {
	view  board.View
	scene board.Scene
}

func with(view board.View, scene board.Scene, change func(*board.Scene)) exhibit {
	change(&scene)
	return exhibit{view, scene}
}

func discExhibits() []exhibit {
	after := stones("-------- --O--X-- --OOXX-- -XXXXXXX --XOXXO- --OXXO-- ---X---- --------")
	changed := stones("--------- --------- ---XG-O-- --GGXOG-- --OOXXX-- ---XOXO-- ---G-X--- --------- ---------")
	return []exhibit{
		with(board.Reversi{}, reversiScene(), func(s *board.Scene) { s.Hover, s.Preview = new(square(31)), &after }),
		{board.Tricolor{}, tricolorScene()},
		with(board.Reversi{}, reversiScene(), func(s *board.Scene) {
			s.Before, s.Board, s.Progress = new(s.Board), after, 0.5
			s.Last, s.Targets, s.Cursor, s.Highlights = []logic.Click{{Index: 31}}, nil, new(square(9)), []int{0, 42}
		}),
		with(board.Tricolor{}, tricolorScene(), func(s *board.Scene) {
			s.Hover, s.Preview, s.Board.Turn, s.Flipped = new(square(40)), &changed, logic.Second, true
			s.Scores = []board.Score{
				{Square: 23, Text: "+4", Best: true, Exact: true}, {Square: 29, Text: "−2"},
				{Square: 34, Text: "−12.5"}, {Square: 37, Text: "0", Exact: true},
			}
		}),
	}
}

func shogiExhibits() []exhibit {
	view := board.Shogi{}
	return []exhibit{
		with(view, shogiScene(), func(s *board.Scene) {
			s.Selected, s.Hover, s.Targets = new(square(33)), new(square(41)), []int{24, 25, 32, 34, 41, 42, 49}
		}),
		with(view, shogiScene(), func(s *board.Scene) {
			s.Style, s.Board.Check = board.Style{International: true, Western: true}, true
		}),
		with(view, shogiScene(), func(s *board.Scene) {
			s.Question = &board.Question{Square: 25, Piece: logic.Piece{Kind: logic.Silver, Owner: logic.OwnedByFirst}}
			s.Hover = new(answer(logic.Promote))
		}),
		with(view, shogiScene(), func(s *board.Scene) {
			s.Flipped, s.Editing, s.Highlights, s.Cursor = true, true, []int{36, 54}, new(square(46))
			s.Arrows = []board.Arrow{
				{From: square(33), To: square(25)}, {From: square(70), To: square(79), Rank: 1},
				{From: inHand(logic.First, logic.Gold), To: square(14), Rank: 2},
			}
		}),
	}
}

func smallExhibits() []exhibit {
	bare := func(s *board.Scene) { s.Bare, s.Targets, s.Last = true, nil, nil }
	lesson := board.Scene{Board: wedges("----- ----- --S-- ----- -----"), Bare: true, Targets: []int{6, 7, 8, 16, 18}}
	return []exhibit{
		with(board.Reversi{}, reversiScene(), bare), with(board.Tricolor{}, tricolorScene(), bare),
		with(board.Shogi{}, shogiScene(), bare), {board.Shogi{}, lesson},
	}
}

// TestGallery saves pictures for a person to judge.
func TestGallery(t *testing.T) {
	folder := os.Getenv("SANBAN_GALLERY")
	if folder == "" {
		t.Skip("set SANBAN_GALLERY to a folder to save pictures of the boards")
	}
	for name, sheet := range map[string]*image.RGBA{
		"discs":       contactSheet(discExhibits(), image.Pt(540, 520)),
		"discs-large": contactSheet(discExhibits()[:2], image.Pt(900, 900)),
		"shogi":       contactSheet(shogiExhibits(), image.Pt(540, 520)),
		"shogi-large": contactSheet(shogiExhibits()[:2], image.Pt(960, 860)),
		"small":       contactSheet(smallExhibits(), image.Pt(160, 160)),
	} {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, sheet); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, name+".png"), encoded.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// contactSheet draws exhibits two abreast, on light and dark pages.
func contactSheet(exhibits []exhibit, size image.Point) *image.RGBA {
	var list paint.List
	for i, e := range exhibits {
		page := image.Rectangle{Max: size}.Add(image.Pt(i%2*size.X, i/2*size.Y))
		list.Fill(page, 0, paint.Hex([]uint32{0xF4F1EA, 0x1B1E22}[(i+i/2)%2]))
		e.view.Draw(&list, page.Inset(10), &e.scene)
	}
	sheet := image.NewRGBA(image.Rect(0, 0, 2*size.X, (len(exhibits)+1)/2*size.Y))
	raster.Draw(sheet, &list)
	return sheet
}
