package logic

// Result says who won.
type Result uint8

// The results.
const (
	Ongoing Result = iota
	FirstWins
	SecondWins
	Draw
)

// Win returns the result in which s wins.
func Win(s Side) Result { return FirstWins + Result(s) }

// Winner returns the winning side, if there is one.
func (r Result) Winner() (Side, bool) {
	return Side(r-FirstWins) & 1, r == FirstWins || r == SecondWins
}

// String returns "ongoing", "first", "second" or "draw".
func (r Result) String() string {
	return [...]string{"ongoing", "first", "second", "draw"}[r]
}

// Ending is why a game ended. Its text is stored in records.
type Ending string

// Endings that the rules decide.
const (
	ByCount          Ending = "count"
	ByToken          Ending = "token"
	ByCheckmate      Ending = "checkmate"
	ByNoMoves        Ending = "no-moves"
	ByRepetition     Ending = "repetition"
	ByPerpetualCheck Ending = "perpetual-check"
	ByDeclaration    Ending = "declaration"
)

// Endings that players, clocks or referees decide.
const (
	ByResignation  Ending = "resignation"
	ByTime         Ending = "time"
	ByIllegalMove  Ending = "illegal-move"
	ByForfeit      Ending = "forfeit"
	ByImpasse      Ending = "impasse"
	ByMoveLimit    Ending = "move-limit"
	ByAgreement    Ending = "agreement"
	ByInterruption Ending = "interruption"
)

// Outcome is a result with its reason. The zero value is a game in progress.
type Outcome struct {
	Result Result
	Ending Ending
}

// Over reports whether the game has a result.
func (o Outcome) Over() bool { return o.Result != Ongoing }
