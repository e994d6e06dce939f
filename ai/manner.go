package ai

// Manner makes an engine choose as a person does. With a zero Habit it has no
// effect, nor has it on analysis or on a search for several lines.
type Manner struct {
	// Habit is the score, in discs or centipawns, that the player gives up for
	// a move that looks e times as natural.
	Habit float64
	// Whim is how much the liking for a move varies. At 0 the most natural move
	// is always liked best, and at 1 each is as often as it would be played.
	Whim float64
	// Lapses is the chance of overlooking what is hardest to see, such as a long
	// diagonal. Above 1, plainer things go on getting missed more often.
	Lapses float64
	// Greed is the liking for each stone that a move turns, in the disc games.
	Greed float64
	// Fluster is the share by which Habit and Lapses grow with each piece in
	// hand beyond the first few, as a Shogi ending gets wild.
	Fluster float64
	// MissedMates is the share of mates in one that go unseen in Shogi, although
	// they are within Sight. Longer mates are missed more often.
	MissedMates float64
	// BookPlies is how far Shogi's opening book is followed; to its end if zero.
	BookPlies int
}
