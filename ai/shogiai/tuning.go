package shogiai

// tuning holds the search's numbers. BenchmarkTune tries each a step up and down, and
// sets them by reflection, which is why they are capitalised. Margins are in centipawns,
// reductions in plyUnits, and weights, slopes and counts in sixteenths.
type tuning struct {
	// Margins widen by SpreadHands/128 for each piece in hand, and by SpreadLead/64 for 1,024 centipawns of lead.
	SpreadHands int `step:"6"`
	SpreadLead  int `step:"14"`

	// These settle a node by standing on its evaluation, by razoring, by passing, or by probing its captures.
	StandingBase      int `step:"50"`
	StandingMargin    int `step:"35"`
	StandingImproving int `step:"60"`
	RazorBase         int `step:"200"`
	RazorMargin       int `step:"150"`
	PassReduction     int `step:"900"`
	PassMargin        int `step:"90"`
	ProbeMargin       int `step:"110"`

	// The quiet moves tried number CountBase + CountSquare × depth², times CountImproving if the node is.
	CountBase      int `step:"40"`
	CountSquare    int `step:"7"`
	CountImproving int `step:"8"`

	// These prune a move by futility, by the exchange that it loses, or by its merit. Up to ShallowDepth,
	// drops without a purpose are not listed.
	FutilityBase    int `step:"70"`
	FutilityMargin  int `step:"45"`
	CaptureFutility int `step:"120"`
	CaptureMargin   int `step:"130"`
	CheckMargin     int `step:"200"`
	QuietBase       int `step:"100"`
	QuietMargin     int `step:"20"`
	MeritFloor      int `step:"2500"`
	MeritDepth      int `step:"40"`
	ShallowDepth    int `step:"1"`

	// These extend a move that is the only good one, or that surprises a reduced search.
	SingularDepth  int `step:"1" least:"3"`
	SingularMargin int `step:"2"`
	DoubleMargin   int `step:"60"`
	DeeperMargin   int `step:"80"`

	// A late move's reduction is a slope and a base, with a term for each fact that holds of it.
	ReductionSlope   int `step:"3"`
	ReductionBase    int `step:"350"`
	ReduceCut        int `step:"550"`
	ReduceWorsening  int `step:"450"`
	ReduceWasPV      int `step:"550"`
	ReducePV         int `step:"550"`
	ReduceCheck      int `step:"600"`
	ReduceTactical   int `step:"600"`
	ReduceEvasion    int `step:"600"`
	ReduceDrop       int `step:"400"`
	ReduceCutoffs    int `step:"550"`
	ReduceForCapture int `step:"550"`
	ReduceMerit      int `step:"35"`
	ReduceRoot       int `step:"700"`

	// Aspiration is the first window's width on each side of the last score.
	Aspiration int `step:"20" least:"5"`

	// Quiescence tries CalmCaptures captures besides checks and recaptures, and from CalmDepth only recaptures.
	DeltaMargin  int `step:"130"`
	CalmCaptures int `step:"1"`
	CalmDepth    int `step:"2"`
	CalmLoss     int `step:"100"`

	// These are the first guess at a move, on the scale of merits. A capture that loses over LosingCapture goes last.
	CheckBonus     int `step:"7000"`
	HangingPenalty int `step:"6000"`
	EscapeBonus    int `step:"6"`
	PromotionBonus int `step:"5000"`
	LosingCapture  int `step:"120"`

	// A quiet move's merit weighs its four histories. Most moves fail, so those settle below zero by UsualFailure.
	OwnWeight      int `step:"12"`
	SituatedWeight int `step:"12"`
	AnswerWeight   int `step:"12"`
	SequelWeight   int `step:"12"`
	UsualFailure   int `step:"4000"`

	// These say how fast the histories learn.
	BonusSlope     int `step:"90"`
	BonusMost      int `step:"600"`
	Malus          int `step:"6"`
	SituatedRate   int `step:"3"`
	SurpriseRate   int `step:"7"`
	Tempo          int `step:"70"`
	EvaluationRate int `step:"3"`

	// Each correction is worth at most eight times its number in centipawns.
	KingsCorrection int `step:"16"`
	PawnsCorrection int `step:"16"`
	MoveCorrection  int `step:"16"`
}

var tuned = tuning{
	SpreadHands: 6, SpreadLead: 9,
	StandingBase: 4, StandingMargin: 114, StandingImproving: 90, RazorBase: 398, RazorMargin: 238,
	PassReduction: 4820, PassMargin: 2, ProbeMargin: 191,
	CountBase: 71, CountSquare: 18, CountImproving: 33,
	FutilityBase: 70, FutilityMargin: 124, CaptureFutility: 194, CaptureMargin: 306, CheckMargin: 483,
	QuietBase: 152, QuietMargin: 29, MeritFloor: 5208, MeritDepth: 87, ShallowDepth: 3,
	SingularDepth: 5, SingularMargin: 4, DoubleMargin: 116, DeeperMargin: 118,
	ReductionSlope: 15, ReductionBase: 597, ReduceCut: 1838, ReduceWorsening: 461, ReduceWasPV: -1262,
	ReducePV: -885, ReduceCheck: -915, ReduceTactical: -966, ReduceEvasion: 100, ReduceDrop: -328,
	ReduceCutoffs: 1115, ReduceForCapture: 467, ReduceMerit: 73, ReduceRoot: -1049,
	Aspiration:  39,
	DeltaMargin: 74, CalmCaptures: 2, CalmDepth: 5, CalmLoss: 70,
	CheckBonus: 14082, HangingPenalty: 12232, EscapeBonus: 4, PromotionBonus: 3559, LosingCapture: 22,
	OwnWeight: 24, SituatedWeight: 26, AnswerWeight: 30, SequelWeight: 24, UsualFailure: 10363,
	BonusSlope: 261, BonusMost: 1766, Malus: 16, SituatedRate: 5, SurpriseRate: 14,
	Tempo: 106, EvaluationRate: 5,
	KingsCorrection: 26, PawnsCorrection: 22, MoveCorrection: 19,
}
