package explorer

import (
	"slices"

	"sanban/internal/phrase"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

// Read reads a game of a file again.
func (s Source) Read() (*record.Record, error) {
	file, err := formats.ReadFile(s.Path)
	if err != nil {
		return nil, err
	}
	rec, _, err := file.Game(s.Index)
	if !hasMainLine(rec, err) {
		return nil, err
	}
	return rec, nil
}

// Locate finds the node at which the main line of rec first reaches pos.
func Locate(rec *record.Record, pos logic.Position) (*record.Node, error) {
	key := Key(pos)
	for node := rec.Root; node != nil && rec.Game() == pos.Game(); node = node.Next() {
		if Key(node.Position) == key {
			return node, nil
		}
	}
	return nil, phrase.Errorf("the game has changed since it was read, and no longer reaches this position")
}

// Orient turns the record that holds at, so that at looks like pos. It leaves a
// record alone whose start would change, or whose comments may name squares.
func Orient(at *record.Node, pos logic.Position) {
	root := at
	for root.Parent != nil {
		root = root.Parent
	}
	if hasComments(root) {
		return
	}
	wanted := newHasher(pos).keysOf(pos)[0]
	start := newHasher(root.Position).keysOf(root.Position)
	for im, key := range newHasher(at.Position).keysOf(at.Position) {
		if key == wanted && start[im] == start[0] {
			turn(root, image(im), pos.Board().Size)
			return
		}
	}
}

func hasComments(node *record.Node) bool {
	return node.Comment != "" || slices.ContainsFunc(node.Children, hasComments)
}

func turn(node *record.Node, im image, size int) {
	for _, child := range node.Children {
		child.Move = im.move(node.Position, size, child.Move)
		// The image of a legal move is legal in the image of its position.
		child.Position, _ = node.Position.Play(child.Move)
		turn(child, im, size)
	}
}
