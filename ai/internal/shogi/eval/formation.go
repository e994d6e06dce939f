package eval

import (
	"math/bits"

	"sanban/internal/bitboard/shogiboard"
	"sanban/logic"
)

// The features here describe formations: which pieces stand side by side, and how the
// pawns and rooks face each other on a file. They are not mirrored with the king, as
// a formation begins on the rook's side of the board wherever the king goes.

const (
	// bondKinds counts the pieces that form bonds, and bondWays the directions of one.
	bondKinds, bondWays = 6, 4
	// theirBonds turns a feature of Bond into the same one of TheirBond.
	theirBonds = bondKinds * bondKinds * bondWays * shogiboard.Squares
)

// bondKind numbers the pieces by how they move. Kings and lances form no bonds.
var bondKind = [16]uint8{
	logic.Pawn: 0, logic.Knight: 1, logic.Silver: 2, logic.Bishop: 3, logic.Horse: 3, logic.Rook: 4, logic.Dragon: 4,
	logic.Gold: 5, logic.PromotedPawn: 5, logic.PromotedLance: 5, logic.PromotedKnight: 5, logic.PromotedSilver: 5,
}

func bonders(b *shogiboard.Board, side logic.Side) shogiboard.Bitboard {
	return b.Side(side).Without(b.Movers(logic.Lance)).Without(shogiboard.Only(b.King(side)))
}

// bond returns the feature of two neighbours in their owner's view.
func bond(b *shogiboard.Board, owner logic.Side, one, other shogiboard.Square) Feature {
	// The kind rides below the square, so that one comparison orders both.
	first := int(one.SeenBy(owner))<<3 | int(bondKind[b.At(one).Kind()])
	second := int(other.SeenBy(owner))<<3 | int(bondKind[b.At(other).Kind()])
	low, high := min(first, second), max(first, second)
	// Neighbours lie 1, 8, 9 or 10 squares apart.
	way := max((high>>3)-(low>>3)-7, 0)
	return Bond.at(((low&7)*bondKinds+(high&7))*bondWays+way, 0, low>>3)
}

// columns returns a file's feature in each side's view.
func columns(b *shogiboard.Board, file int) (first, second Feature) {
	pawns, rooks := b.Movers(logic.Pawn).OnFile(file), b.Movers(logic.Rook).OnFile(file)
	firsts := b.Side(logic.First).OnFile(file)
	firstPawn, secondPawn := 9-bits.TrailingZeros(pawns&firsts|1<<9), bits.Len(pawns&^firsts)
	firstRook, secondRook := oneIf(rooks&firsts != 0), oneIf(rooks&^firsts != 0)
	return Column.at(file*4+firstRook+2*secondRook, firstPawn, secondPawn),
		Column.at((8-file)*4+secondRook+2*firstRook, secondPawn, firstPawn)
}

// appendFormations appends the bonds and columns of side's view.
func appendFormations(list []Feature, b *shogiboard.Board, side logic.Side) []Feature {
	for owner := range logic.Side(2) {
		for set := bonders(b, owner); set.Any(); {
			s := set.First()
			set = set.Rest()
			for later := shogiboard.Around(s).And(set); later.Any(); later = later.Rest() {
				list = append(list, bond(b, owner, s, later.First())+Feature(owner^side)*theirBonds)
			}
		}
	}
	for file := range 9 {
		var views [2]Feature
		views[logic.First], views[logic.Second] = columns(b, file)
		list = append(list, views[side&1])
	}
	return list
}

// delta lists, for both views, the formations that a move makes or that it breaks.
type delta struct {
	count int
	views [2][deltaRoom]Feature
}

// deltaRoom holds two files, the 16 bonds of two pieces, and the pieces' own features.
const deltaRoom = 32

// addBonds lists the bonds of the piece on a square.
func (d *delta) addBonds(b *shogiboard.Board, owner logic.Side, s shogiboard.Square) {
	set := bonders(b, owner)
	if !set.Has(s) {
		return
	}
	for set = set.And(shogiboard.Around(s)); set.Any(); set = set.Rest() {
		f := bond(b, owner, s, set.First())
		d.views[owner&1][d.count%deltaRoom], d.views[owner&1^1][d.count%deltaRoom] = f, f+theirBonds
		d.count++
	}
}

func (d *delta) addColumn(b *shogiboard.Board, file int) {
	d.views[logic.First][d.count%deltaRoom], d.views[logic.Second][d.count%deltaRoom] = columns(b, file)
	d.count++
}

// reform lists what m does to the formations.
func reform(made, broken *delta, before, after *shogiboard.Board, m shogiboard.Move) {
	us, to := before.Turn(), m.To()
	made.addBonds(after, us, to)
	if before.At(to) != 0 {
		broken.addBonds(before, us.Other(), to)
	}
	changed := before.Movers(logic.Pawn).Or(before.Movers(logic.Rook)).Or(after.Movers(logic.Pawn)).Or(after.Movers(logic.Rook))
	touched := shogiboard.Only(to)
	if !m.IsDrop() {
		broken.addBonds(before, us, m.From())
		touched = touched.Or(shogiboard.Only(m.From()))
	}
	for last, set := -1, changed.And(touched); set.Any(); set = set.Rest() {
		if file := set.First().File(); file != last {
			made.addColumn(after, file)
			broken.addColumn(before, file)
			last = file
		}
	}
}
