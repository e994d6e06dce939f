package discs

import "sanban/ai/internal/motif"

const (
	corner         motif.Kind = "corner"
	xSquare        motif.Kind = "x-square"
	cSquare        motif.Kind = "c-square"
	wedge          motif.Kind = "wedge"
	unbalancedEdge motif.Kind = "unbalanced-edge"
	edgePlay       motif.Kind = "edge"
	wall           motif.Kind = "wall"
	frontier       motif.Kind = "frontier"
	quietMove      motif.Kind = "quiet-move"
	mobility       motif.Kind = "mobility"
	safeMoves      motif.Kind = "safe-moves"
	tempo          motif.Kind = "tempo"
	parity         motif.Kind = "parity"
	access         motif.Kind = "access"
	longDiagonal   motif.Kind = "diagonal"
	stableDiscs    motif.Kind = "stable-discs"
	pass           motif.Kind = "pass"
	wipeout        motif.Kind = "wipeout"
	endgameCount   motif.Kind = "endgame-count"
	token          motif.Kind = "token"
	heldToken      motif.Kind = "held-token"
	grayStones     motif.Kind = "gray-stones"
)

func sharedTerms() []motif.Term {
	return []motif.Term{
		{
			Kind: corner, Title: "Corners",
			Definition: "A stone in a corner can never be turned, and it makes the stones next to it safe too.",
			Idea:       "A corner is at stake. Look at who can reach one, now or soon.",
		},
		{
			Kind: xSquare, Title: "X-squares",
			Definition: "An X-square is diagonally next to an empty corner. A stone there usually lets the opponent take the corner.",
		},
		{
			Kind: cSquare, Title: "C-squares",
			Definition: "A C-square is on the edge, next to an empty corner. A stone there can be attacked along the edge to win the corner.",
		},
		{
			Kind: wedge, Title: "Wedges",
			Definition: "A wedge is a stone played on an edge between two opposing stones. It is very hard to turn back, and often wins a corner.",
			Idea:       "Look for a gap between opposing stones on an edge.",
		},
		{
			Kind: unbalancedEdge, Title: "Unbalanced edges",
			Definition: "An unbalanced edge is one side's row that reaches next to one corner and stops a square short at the other end. The opponent can offer that corner, wedge in the gap, and win the far corner.",
			Idea:       "One edge is weak. It may be worth offering a corner to attack it.",
		},
		{
			Kind: edgePlay, Title: "Edge play",
			Definition: "Stones on an edge can be turned only along that edge, so they are hard to win back.",
			Idea:       "There is something to gain on an edge.",
		},
		{
			Kind: wall, Title: "Walls",
			Definition: "A wall is a row of one side's stones facing empty squares. Only the other side can move there, so leave your opponent's walls standing and build none of your own.",
		},
		{
			Kind: frontier, Title: "The frontier",
			Definition: "Frontier stones touch an empty square. The more you have, the more moves your opponent has.",
			Idea:       "Turn as few stones as you can that touch empty squares.",
		},
		{
			Kind: quietMove, Title: "Quiet moves",
			Definition: "A quiet move turns only inside stones, which touch no empty square. It gives the opponent little to work with.",
			Idea:       "Look for a quiet move: one that turns only inside stones.",
		},
		{
			Kind: mobility, Title: "Mobility",
			Definition: "Mobility is how many moves you can choose from. Whoever runs short must play a bad one.",
			Idea:       "Count the moves: keep yours many, and your opponent's few.",
		},
		{
			Kind: safeMoves, Title: "Safe moves",
			Definition: "A safe move neither lets the opponent take a corner nor stands diagonally next to an empty one. Whoever has none left must give something up.",
			Idea:       "Your opponent is short of harmless moves. Take away the last ones.",
		},
		{
			Kind: tempo, Title: "Tempo",
			Definition: "A move that gives the opponent no new move gains a tempo: it passes the turn, and the opponent must spoil something first.",
			Idea:       "Look for a move that gives your opponent no new move.",
		},
		{
			Kind: parity, Title: "Parity",
			Definition: "Near the end the empty squares fall into regions. The last move in a region tends to keep what it turns, so play first where the count is odd.",
			Idea:       "Count the empty squares in each region, and try to get the last move there.",
		},
		{
			Kind: access, Title: "Access",
			Definition: "You have access to a square when you can move there. Gain access to the good squares, and deny it to your opponent.",
			Idea:       "Think of the squares that each side wants. Get to yours, or keep your opponent from theirs.",
		},
		{
			Kind: longDiagonal, Title: "Long diagonals",
			Definition: "Whoever owns every stone on a diagonal between two corners can play next to those corners, as the opponent has nothing there to flank with.",
			Idea:       "Look at the long diagonals, and at who has stones on them.",
		},
		{
			Kind: stableDiscs, Title: "Stable stones",
			Definition: "A stable stone can never be turned again. Stable stones grow outward from the corners.",
			Idea:       "Look for stones that you can keep for good.",
		},
		{
			Kind: pass, Title: "Passes",
			Definition: "A side with no move must pass, and the other moves again.",
			Idea:       "You can leave your opponent without a move.",
		},
		{
			Kind: wipeout, Title: "Wipe-outs",
			Definition: "A side that loses its last stone loses the game at once.",
			Idea:       "Your opponent has very few stones left.",
		},
		{
			Kind: endgameCount, Title: "Counting the ending",
			Definition: "In the last moves, count the stones that each move wins and those that the answer takes back.",
			Idea:       "The end is near enough to count. Work out which stones you keep.",
		},
	}
}

func tricolorTerms() []motif.Term {
	return []motif.Term{
		{
			Kind: token, Title: "The token",
			Definition: "Each Change pushes the token one step towards the opponent. It is worth several stones, so spend it only on something big.",
			Idea:       "No Change is worth the token yet. Play on an empty square.",
		},
		{
			Kind: heldToken, Title: "Holding the token",
			Definition: "While the token is with you, your opponent cannot change at all. Your own Change gives them that right back.",
		},
		{
			Kind: grayStones, Title: "Gray stones",
			Definition: "A gray stone counts for nobody, and a side that may change can make it its own and flank from it.",
			Idea:       "A Change is worth the token here.",
		},
	}
}
