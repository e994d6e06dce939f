package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"sanban/ai"
	"sanban/ai/match"
	"sanban/logic"
	"sanban/logic/record"
	"sanban/logic/record/formats"
)

type matchCommand struct {
	A     playerFlag `arg:"" name:"player-a" help:"The player whose side the result is told from."`
	B     playerFlag `arg:"" name:"player-b" help:"The opponent."`
	Game  gameFlag   `required:"" placeholder:"GAME" help:"reversi, tricolor or shogi."`
	Games int        `required:"" placeholder:"N" help:"How many games; each opening is played from both sides."`

	Openings    string  `placeholder:"FILE" help:"Openings, one a line; in order, or shuffled if there is a --seed."`
	RandomPlies uint8   `default:"6" placeholder:"N" help:"Length of the random openings used without a file (default 6)."`
	Seed        *uint64 `placeholder:"N" help:"Decides the openings, book moves and the slips of low levels."`
	Concurrency int     `short:"j" default:"1" placeholder:"N" help:"Games to play at once (default 1)."`
	MaxPlies    int     `default:"400" placeholder:"N" help:"Draw a game at this length (default 400)."`

	Clock     durationFlag `placeholder:"D" help:"Main time of each player's clock."`
	Increment durationFlag `placeholder:"D" help:"Time added after each move."`
	Byoyomi   durationFlag `placeholder:"D" help:"Time for each move once the main time is gone."`

	Adjudicate      float64  `placeholder:"SCORE" help:"End a game when both players give one side this lead, in discs or centipawns."`
	AdjudicateMoves int      `default:"4" placeholder:"N" help:"For how many moves each they must agree (default 4)."`
	SPRT            sprtFlag `placeholder:"ELO0,ELO1" help:"Stop when a sequential test decides between these two leads."`

	Records string     `placeholder:"DIR" help:"Save every game in this folder."`
	Format  formatFlag `default:"json" placeholder:"FORMAT" help:"Format of the saved games (default json)."`
	JSON    bool       `help:"Print the result as one line of JSON."`
	AI      aiFlags    `embed:""`

	Outside  outsideFlags `embed:"" group:"Outside engines"`
	OutsideA outsideFlags `embed:"" prefix:"a-" group:"Player A alone, if it is an outside engine"`
	OutsideB outsideFlags `embed:"" prefix:"b-" group:"Player B alone, if it is an outside engine"`
}

// sprtFlag is nil if there is no test.
type sprtFlag struct{ *match.SPRT }

func (s *sprtFlag) UnmarshalText(text []byte) error {
	const risk, widest = 0.05, 1000
	low, high, _ := strings.Cut(string(text), ",")
	elo0, err0 := strconv.ParseFloat(strings.TrimSpace(low), 64)
	elo1, err1 := strconv.ParseFloat(strings.TrimSpace(high), 64)
	if valid := err0 == nil && err1 == nil && -widest <= elo0 && elo0 < elo1 && elo1 <= widest; !valid {
		return fmt.Errorf("%q is not two Elo leads, the smaller first, such as 0,10", text)
	}
	s.SPRT = &match.SPRT{Elo0: elo0, Elo1: elo1, Alpha: risk, Beta: risk}
	return nil
}

func (m *matchCommand) Validate() error {
	if m.Increment > 0 && m.Clock == 0 {
		return errors.New("--increment needs --clock")
	}
	// Scripts give --time whoever plays, so the shared flags may go unused.
	return cmp.Or(m.AI.check(), m.OutsideA.usedBy(m.A), m.OutsideB.usedBy(m.B),
		between("--concurrency", m.Concurrency, 1, 256), between("--max-plies", m.MaxPlies, 1, formats.MaxPlies),
		between("--adjudicate", m.Adjudicate, 0, 1e5), between("--adjudicate-moves", m.AdjudicateMoves, 1, 100))
}

// AfterApply runs once --games is known to have been given.
func (m *matchCommand) AfterApply() error { return between("--games", m.Games, 1, 10_000_000) }

func (m *matchCommand) Run(c *console) error {
	config, err := m.config(c)
	if err != nil {
		return err
	}
	save, err := m.saver(c)
	if err != nil {
		return err
	}
	progress := newProgress(c, config)
	config.Played = func(game match.Game, result match.Result) error {
		progress.show(game, result)
		return save(game)
	}
	ctx, stop := interruptible()
	defer stop()
	result, err := match.Run(ctx, config)
	progress.end()
	if err != nil && result.Games() == 0 {
		return err
	}
	report := newMatchReport(config, result, ctx.Err() != nil)
	if m.JSON {
		return cmp.Or(err, printJSON(c, report))
	}
	return cmp.Or(err, report.print(c))
}

func (m *matchCommand) config(c *console) (match.Config, error) {
	config := match.Config{
		Contestants: [2]match.Contestant{m.contestant(m.A, m.OutsideA), m.contestant(m.B, m.OutsideB)},
		Games:       m.Games, Concurrency: m.Concurrency, MaxPlies: m.MaxPlies, SPRT: m.SPRT.SPRT,
	}
	if m.Seed != nil {
		config.Seed = *m.Seed
	}
	if m.Adjudicate > 0 {
		config.Adjudication = match.Adjudication{Score: m.Adjudicate, Moves: m.AdjudicateMoves}
	}
	if m.Openings == "" {
		config.Opening = match.RandomOpenings(m.Game.Game.Start(), int(m.RandomPlies), config.Seed)
		return config, nil
	}
	input, err := readInput(c, m.Openings)
	if err != nil {
		return config, err
	}
	openings, err := input.openings(m.Game.Entry)
	if err != nil {
		return config, err
	}
	if m.Seed != nil {
		rand.New(rand.NewPCG(*m.Seed, 0)).Shuffle(len(openings), func(i, j int) { openings[i], openings[j] = openings[j], openings[i] })
	}
	if 2*len(openings) < m.Games {
		c.note("warning: %s has openings for %d games; repeated games make the error look smaller than it is", input.name, 2*len(openings))
	}
	config.Opening = func(pair int) logic.Position { return openings[pair%len(openings)] }
	return config, nil
}

func (m *matchCommand) contestant(player playerFlag, own outsideFlags) match.Contestant {
	spec := own.apply(m.Outside.apply(player.Spec))
	clock := logic.TimeControl{Main: time.Duration(m.Clock), Increment: time.Duration(m.Increment), Byoyomi: time.Duration(m.Byoyomi)}
	return match.Contestant{Name: spec.String(), Threads: m.AI.Threads, Open: func() (ai.Player, error) {
		opened, err := m.Game.Open(spec, m.AI.options())
		opened.Limits.Clock = clock
		if clock.Timed() && spec.Kind.Outside() {
			// The clock takes the place of the default time.
			opened.Limits.Time = spec.Time
		}
		return opened, err
	}}
}

// saver finds out what would stop records being saved before any game is played.
func (m *matchCommand) saver(c *console) (func(match.Game) error, error) {
	if m.Records == "" {
		return func(match.Game) error { return nil }, nil
	}
	if _, _, err := formats.Write(record.New(m.Game.Game.Start()), m.Format.Format); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(m.Records, 0o777); err != nil {
		return nil, err
	}
	// Numbering goes on after an earlier match's games, which must not be lost.
	entries, err := os.ReadDir(m.Records)
	last := 0
	for _, entry := range entries {
		var number int
		if _, err := fmt.Sscanf(entry.Name(), "game-%d", &number); err == nil {
			last = max(last, number)
		}
	}
	return func(game match.Game) error {
		name := fmt.Sprintf("game-%04d%s", last+game.Index+1, m.Format.Extension())
		return writeRecord(c, game.Record, m.Format.Format, filepath.Join(m.Records, name))
	}, err
}
