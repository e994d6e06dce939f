package board

import (
	"sanban/logic"
)

// lastMove returns the two ends of the Shogi move that led to the scene.
func lastMove(scene *Scene) (from, to Spot, ok bool) {
	if len(scene.Last) < 2 || scene.Last[1].Target != logic.OnSquare {
		return Spot{}, Spot{}, false
	}
	from, to = Spot{Click: scene.Last[0]}, Spot{Click: scene.Last[1]}
	if from.Target == logic.OnHand {
		from.Side = scene.Board.Turn.Other()
	}
	return from, to, true
}

// motion is a Shogi move part of the way through: the piece slides to its
// square, and what it captures flies on to the stand.
type motion struct {
	active           bool
	from, to, pocket Spot
	piece, captured  logic.Piece
	slid, flown      float64
}

func motionOf(scene *Scene) motion {
	from, to, ok := lastMove(scene)
	if !ok || scene.Before == nil || scene.Progress >= 1 {
		return motion{}
	}
	m := motion{
		active: true, from: from, to: to,
		piece: pieceOn(&scene.Board, to.Index), captured: pieceOn(scene.Before, to.Index),
	}
	m.pocket = handSpot(scene.Board.Turn.Other(), m.captured.Kind.Unpromoted())
	switch {
	case scene.Landed:
		m.slid, m.flown = 1, phase(scene.Progress, 0, 1)
	case m.captured.Kind == logic.Empty:
		m.slid = phase(scene.Progress, 0, 1)
	default:
		m.slid, m.flown = phase(scene.Progress, 0, 0.6), phase(scene.Progress, 0.45, 1)
	}
	// A piece turns over only as it lands.
	if from.Target == logic.OnSquare && m.slid < 0.95 {
		m.piece = pieceOn(scene.Before, from.Index)
	}
	return m
}

func (d shogiDrawing) drawMotion() {
	m := d.motion
	if !m.active {
		return
	}
	if m.flown < 0.5 {
		d.drawTravelling(m.captured, m.to, m.pocket, m.flown)
	} else if m.captured.Kind != logic.Empty {
		d.drawTravelling(d.pieceAt(m.pocket), m.to, m.pocket, m.flown)
	}
	d.drawTravelling(m.piece, m.from, m.to, m.slid)
}

// drawTravelling draws a piece on its way between two spots. Where there are
// no stands to come from or go to, it fades instead.
func (d shogiDrawing) drawTravelling(piece logic.Piece, from, to Spot, share float64) {
	start, end := d.placeBefore(from), d.locate(to)
	switch {
	case start.Empty():
		drawWedge(d.list, end, piece, d.scene, share)
	case end.Empty():
		drawWedge(d.list, start, piece, d.scene, 1-share)
	default:
		// The stands hold smaller pieces.
		size := start.Size()
		if share >= 0.5 {
			size = end.Size()
		}
		drawWedge(d.list, centredOn(between(centre(start), centre(end), share), size), piece, d.scene, 1)
	}
}

func (d shogiDrawing) dragging(spot Spot) bool {
	return d.scene.Drag != nil && d.scene.Selected != nil && *d.scene.Selected == spot
}

func (d shogiDrawing) drawDragged() {
	if selected := d.scene.Selected; d.scene.Drag != nil && selected != nil && !d.locate(*selected).Empty() {
		lifted := resized(d.square(0), 1.16, 1.16).Size()
		drawWedge(d.list, centredOn(*d.scene.Drag, lifted), d.pieceAt(*selected), d.scene, 1)
	}
}
