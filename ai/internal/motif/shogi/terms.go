package shogi

import "sanban/ai/internal/motif"

// The kinds. Scripts, lessons and stored puzzles rely on their values.
const (
	hangingPiece      motif.Kind = "hanging-piece"
	loosePiece        motif.Kind = "loose-piece"
	openedLine        motif.Kind = "opened-line"
	ignoredThreat     motif.Kind = "ignored-threat"
	badExchange       motif.Kind = "bad-exchange"
	freePiece         motif.Kind = "free-piece"
	recapture         motif.Kind = "recapture"
	winningExchange   motif.Kind = "winning-exchange"
	fork              motif.Kind = "fork"
	pin               motif.Kind = "pin"
	skewer            motif.Kind = "skewer"
	discoveredAttack  motif.Kind = "discovered-attack"
	trappedPiece      motif.Kind = "trapped-piece"
	combination       motif.Kind = "combination"
	rescue            motif.Kind = "rescue"
	mate              motif.Kind = "mate"
	allowedMate       motif.Kind = "allowed-mate"
	mateThreat        motif.Kind = "mate-threat"
	ignoredMateThreat motif.Kind = "ignored-mate-threat"
	mateDefence       motif.Kind = "mate-defence"
	kingAttack        motif.Kind = "king-attack"
	exposedKing       motif.Kind = "exposed-king"
	brokenCastle      motif.Kind = "broken-castle"
	kingDefence       motif.Kind = "king-defence"
	kingCheck         motif.Kind = "check"
	checkEscape       motif.Kind = "check-escape"
	promotion         motif.Kind = "promotion"
	breakthrough      motif.Kind = "breakthrough"
	dropInCamp        motif.Kind = "drop-in-camp"
	pawnBreak         motif.Kind = "pawn-break"
	edgeAttack        motif.Kind = "edge-attack"
	intruder          motif.Kind = "intruder"
	wrongPiece        motif.Kind = "wrong-piece"
	handedPiece       motif.Kind = "handed-piece"
	pieceInHand       motif.Kind = "piece-in-hand"
	tempo             motif.Kind = "tempo"
	castling          motif.Kind = "castling"
	development       motif.Kind = "development"
	pawnExchange      motif.Kind = "pawn-exchange"
	perpetual         motif.Kind = "perpetual-check"
	repetition        motif.Kind = "repetition"
	declaration       motif.Kind = "declaration"
)

func terms() []motif.Term {
	return []motif.Term{
		{
			Kind: hangingPiece, Title: "Hanging piece",
			Definition: "A piece that is moved or dropped where the opponent can simply take it.",
		},
		{
			Kind: loosePiece, Title: "Loose piece",
			Definition: "A piece with no defender, or too few. Before you move a piece, see what it is defending.",
		},
		{
			Kind: openedLine, Title: "Opened line",
			Definition: "A piece that stands in the way of a rook, bishop or lance is shielding whatever is behind it.",
		},
		{
			Kind: ignoredThreat, Title: "Ignored threat",
			Definition: "The opponent was already attacking a piece, and the move did nothing about it.",
		},
		{
			Kind: badExchange, Title: "Bad exchange",
			Definition: "A trade that gives more than it gets. From cheap to dear: pawn, lance, knight, silver, gold, bishop, rook.",
		},
		{
			Kind: freePiece, Title: "Free piece", Idea: "One of the opponent's pieces can be taken.",
			Definition: "A piece that can be taken without giving as much back.",
		},
		{
			Kind: recapture, Title: "Recapture", Idea: "Look at the piece that has just captured.",
			Definition: "Taking the piece that has just captured, so that the trade is not a loss.",
		},
		{
			Kind: winningExchange, Title: "Winning exchange", Idea: "There is a trade that comes out ahead.",
			Definition: "A trade that gets more than it gives, by taking with a cheaper piece or with more attackers than there are defenders.",
		},
		{
			Kind: fork, Title: "Fork", Idea: "Look for a way to attack two pieces at once.",
			Definition: "One piece attacks two at once, and only one of them can be saved.",
		},
		{
			Kind: pin, Title: "Pin", Idea: "Look for a piece that dare not move.",
			Definition: "A piece cannot leave the line of a rook, bishop or lance, because the king or a dearer piece stands behind it.",
		},
		{
			Kind: skewer, Title: "Skewer", Idea: "Two of the opponent's pieces stand on one line.",
			Definition: "A rook, bishop or lance attacks a piece, and when it flees, takes the one behind it.",
		},
		{
			Kind: discoveredAttack, Title: "Discovered attack", Idea: "One of your pieces is in the way of another.",
			Definition: "One piece moves aside, and uncovers the attack of a rook, bishop or lance behind it.",
		},
		{
			Kind: trappedPiece, Title: "Trapped piece", Idea: "One of the opponent's pieces is short of squares.",
			Definition: "A piece is attacked, and would be lost on every square that it can go to.",
		},
		{
			Kind: combination, Title: "Combination", Idea: "A forcing sequence wins material.",
			Definition: "A sequence of captures, checks and threats at whose end a piece is won.",
		},
		{
			Kind: rescue, Title: "Saving a piece", Idea: "One of your pieces is in danger.",
			Definition: "Moving or defending a piece that the opponent is about to take.",
		},
		{
			Kind: mate, Title: "Mate", Idea: "The king can be mated.",
			Definition: "The king is in check and has no way out. The length of a mate counts the moves of both sides.",
		},
		{
			Kind: allowedMate, Title: "Walking into mate",
			Definition: "The move lets the opponent force mate. The length of a mate counts the moves of both sides.",
		},
		{
			Kind: mateThreat, Title: "Threat of mate", Idea: "Threaten mate with a quiet move.",
			Definition: "A move after which mate follows unless the opponent defends. Players call it tsumero.",
		},
		{
			Kind: ignoredMateThreat, Title: "Ignored threat of mate",
			Definition: "The opponent was threatening mate (tsumero), and the move did not stop it.",
		},
		{
			Kind: mateDefence, Title: "Defence against mate", Idea: "Your king is threatened with mate.",
			Definition: "A move that stops the mate that the opponent is threatening.",
		},
		{
			Kind: kingAttack, Title: "Attack on the king", Idea: "Go for the king.",
			Definition: "Checks that draw the king out or bring more pieces against it.",
		},
		{
			Kind: exposedKing, Title: "Exposed king",
			Definition: "A king that has left its golds and silvers, or stands where it can be checked.",
		},
		{
			Kind: brokenCastle, Title: "Broken castle", Idea: "Take away one of the king's guards.",
			Definition: "The golds and silvers near the king are its castle. Each one that leaves or is taken makes mate easier.",
		},
		{
			Kind: kingDefence, Title: "Guarding the king", Idea: "Your king needs help.",
			Definition: "When enemy pieces bear on the squares around the king, add a defender or run early.",
		},
		{
			Kind: kingCheck, Title: "Check", Idea: "There is a useful check.",
			Definition: "An attack on the king, which must be answered. A check with no follow-up only helps the king to run.",
		},
		{
			Kind: checkEscape, Title: "Answering a check", Idea: "Weigh each way out of check.",
			Definition: "A check is met by taking the piece, by blocking its line or by moving the king.",
		},
		{
			Kind: promotion, Title: "Promotion", Idea: "One of your pieces can get promoted.",
			Definition: "A piece that moves into, within or out of the far three ranks may turn over and grow stronger.",
		},
		{
			Kind: breakthrough, Title: "Breakthrough", Idea: "One file is weakly defended.",
			Definition: "A rook or lance, often with a pawn or silver ahead of it, forces its way down a file into the enemy's camp.",
		},
		{
			Kind: dropInCamp, Title: "Drop in the camp", Idea: "There is a gap in the opponent's camp.",
			Definition: "A piece dropped into a gap in the far three ranks attacks from behind, and can promote on its next move.",
		},
		{
			Kind: pawnBreak, Title: "Pawn break", Idea: "It is time to start the fight with a pawn.",
			Definition: "Pushing a pawn against an enemy pawn starts the fight, and opens the file for the pieces behind it.",
		},
		{
			Kind: edgeAttack, Title: "Edge attack", Idea: "Look at the edge of the board.",
			Definition: "An attack with pawn and lance on file 1 or 9, where few defenders can reach.",
		},
		{
			Kind: intruder, Title: "Attacker left alive",
			Definition: "An enemy piece that has come forward should often be taken before it captures or promotes.",
		},
		{
			Kind: wrongPiece, Title: "Taking with the wrong piece",
			Definition: "When two pieces can make a capture, think which one you want on that square, and what each leaves behind.",
		},
		{
			Kind: handedPiece, Title: "Handing over a piece",
			Definition: "Even a fair trade puts a piece in the opponent's hand. First see where it could be dropped.",
		},
		{
			Kind: pieceInHand, Title: "Wasted drop",
			Definition: "A piece in hand can go almost anywhere, so it is often worth more there than on the board.",
		},
		{
			Kind: tempo, Title: "Gaining time", Idea: "Make a threat that must be answered.",
			Definition: "An attack that must be answered gains a move, and the side that has to flee loses one.",
		},
		{
			Kind: castling, Title: "Castling", Idea: "Make your king safer.",
			Definition: "Taking the king away from the centre, and gathering golds and silvers around it.",
		},
		{
			Kind: development, Title: "Development", Idea: "Put an idle piece to work.",
			Definition: "Opening lines for the rook and bishop, and bringing other pieces towards the fight.",
		},
		{
			Kind: pawnExchange, Title: "Pawn exchange", Idea: "Trade a pawn.",
			Definition: "Trading a pawn opens its file and puts a pawn in hand.",
		},
		{
			Kind: perpetual, Title: "Perpetual check",
			Definition: "If a position comes a fourth time while one side checks with every move, that side loses.",
		},
		{
			Kind: repetition, Title: "Repetition",
			Definition: "The game is drawn when the same position comes a fourth time.",
		},
		{
			Kind: declaration, Title: "Declaration", Idea: "Count your points.",
			Definition: "A king that has entered the enemy's camp with enough pieces and points may declare a win.",
		},
	}
}
