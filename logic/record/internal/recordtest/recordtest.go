// Package recordtest makes and prints records for the tests of the formats.
package recordtest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/internal/codec"
)

// Awkward returns fragments that mean something in one format or another.
func Awkward() []string {
	return []string{
		"Ann", "羽生", "é", " ", "\n", "\n\n", "]", "[", "{", "}", "(", ")", ";", ";)", "\\", `\n`, `"`, ",", ":", "：", "*", "'", "#", "%", "/", "&",
		"<b>", "表", "f5", "1. ", "(;GM[2]", "\n[Event \"x\"]\n", "[%eval 3]", "#評価値=7", "* 30 ", "\n変化：1手\n", "\n1 ７六歩(77)\n",
		"\n+7776FU\n", "\n/\n", "\n%TORYO\n", "▲７六歩", "まで1手", "```",
	}
}

// Text returns text made of awkward fragments.
func Text(random *rand.Rand) string {
	fragments := Awkward()
	var text strings.Builder
	for range 1 + random.IntN(4) {
		text.WriteString(fragments[random.IntN(len(fragments))])
	}
	return text.String()
}

// Walk plays up to plies random moves from n.
func Walk(random *rand.Rand, n *record.Node, plies int) *record.Node {
	for range plies {
		legal := n.Position.Legal()
		if len(legal) == 0 {
			break
		}
		next, err := n.Append(legal[random.IntN(len(legal))])
		if err != nil {
			panic(err)
		}
		n = next
	}
	return n
}

// Random returns a record of random play that holds the given content, in
// whole seconds and centipawns. One in three starts from mid-game.
func Random(random *rand.Rand, game logic.Game, content codec.Content) *record.Record {
	rec := record.New(game.Start())
	if random.IntN(3) == 0 {
		start, err := game.Arrange(Walk(random, rec.Root, random.IntN(70)).Position.Board())
		if err != nil {
			panic(err)
		}
		rec = record.New(start)
	}
	Walk(random, rec.Root, random.IntN(120))
	has := func(part codec.Content, oneIn int) bool { return content&part != 0 && random.IntN(oneIn) == 0 }
	if has(codec.Undone, 3) && rec.Root.Next() != nil {
		rec.End().TakenBack = true
	}
	for range 6 {
		nodes := Nodes(rec.Root)
		if n := nodes[random.IntN(len(nodes))]; has(codec.Variations, 2) && n.Next() != nil {
			Walk(random, n, 1+random.IntN(8))
		}
	}
	end := rec.End()
	for _, n := range Nodes(rec.Root) {
		if has(codec.Comments, 8) {
			n.Comment = Text(random) + "."
		}
		if has(codec.Bookmarks, 16) {
			n.Bookmark = "mark"
		}
		if n != rec.Root && has(codec.Times, 2) {
			n.Elapsed = time.Duration(random.IntN(5000)) * time.Second
		}
		if n != rec.Root && has(codec.Evals, 4) {
			n.Eval = new(float64(random.IntN(129) - 64))
		}
		if n.Next() == nil && !n.Position.Outcome().Over() && (n == end && has(codec.Result, 2) || n != end && has(codec.OtherResults, 2)) {
			ending := [...]logic.Ending{logic.ByResignation, logic.ByTime}[random.IntN(2)]
			n.Verdict = logic.Outcome{Result: logic.Win(n.Position.Turn().Other()), Ending: ending}
		}
	}
	value := func() string { return "a" + Text(random) + "z" }
	if has(codec.Players, 1) {
		rec.Players = [2]string{value(), value()}
	}
	if has(codec.Tags, 1) {
		rec.Tags = []record.Tag{{Name: record.TagSite, Value: value()}, {Name: record.TagDate, Value: "2024-05-06 07:08:09"}}
	}
	if has(codec.TimeControl, 2) {
		rec.Clock = logic.TimeControl{Main: time.Duration(1+random.IntN(9000)) * time.Second, Increment: 5 * time.Second}
	}
	return rec
}

// Nodes lists n and all below it, depth first.
func Nodes(n *record.Node) []*record.Node {
	nodes := []*record.Node{n}
	for _, child := range n.Children {
		nodes = append(nodes, Nodes(child)...)
	}
	return nodes
}

// Tree prints all that follows n in one line: "f5 {comment} d6 (f6) c3". A
// time follows "@", an evaluation "=" and a bookmark "&"; "~" marks a move
// taken back.
func Tree(n *record.Node) string { return strings.Join(append(notes(n), after(n)...), " ") }

func after(n *record.Node) (words []string) {
	for ; len(n.Children) > 0; n = n.Children[0] {
		words = append(words, notes(n.Children[0])...)
		for _, other := range n.Children[1:] {
			words = append(words, "("+Tree(other)+")")
		}
	}
	return words
}

func notes(n *record.Node) (words []string) {
	if n.TakenBack {
		words = append(words, "~"+string(n.Move))
	} else if n.Move != "" {
		words = append(words, string(n.Move))
	}
	if n.Elapsed != 0 {
		words = append(words, "@"+n.Elapsed.String())
	}
	if n.Eval != nil {
		words = append(words, fmt.Sprint("=", *n.Eval))
	}
	if n.Bookmark != "" {
		words = append(words, "&"+n.Bookmark)
	}
	if n.Comment != "" {
		words = append(words, "{"+n.Comment+"}")
	}
	if n.Verdict != (logic.Outcome{}) {
		words = append(words, fmt.Sprintf("<%v %s>", n.Verdict.Result, n.Verdict.Ending))
	}
	return words
}

// Dump prints all of a record but its session, for comparing.
func Dump(rec *record.Record) string {
	return fmt.Sprintf("%s %q\n%q\n%q\n%+v\n%q", rec.Game().Name(), rec.Root.Position, rec.Players, rec.Tags, rec.Clock, Tree(rec.Root))
}

// MainLine returns the moves of the main line, with spaces between them.
func MainLine(rec *record.Record) string {
	var moves []string
	for n := range codec.Line(rec.Root.Next()) {
		moves = append(moves, string(n.Move))
	}
	return strings.Join(moves, " ")
}
