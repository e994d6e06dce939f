package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/cmd/internal/catalog"
)

// gameFlag is a GAME. Its Game is nil if it was not given.
type gameFlag struct{ catalog.Entry }

func (g *gameFlag) UnmarshalText(text []byte) (err error) {
	g.Entry, err = catalog.Find(string(text))
	return err
}

// playerFlag is a PLAYER.
type playerFlag struct{ catalog.Spec }

func (p *playerFlag) UnmarshalText(text []byte) (err error) {
	p.Spec, err = catalog.ParseSpec(string(text))
	return err
}

// durationFlag is a time that is not negative.
type durationFlag time.Duration

func (d *durationFlag) UnmarshalText(text []byte) error {
	duration, err := time.ParseDuration(string(text))
	if err != nil || duration < 0 {
		return fmt.Errorf("%q is not a time such as 200ms, 5s or 10m", text)
	}
	*d = durationFlag(duration)
	return nil
}

// aiFlags apply wherever our AI runs.
type aiFlags struct {
	Threads int  `default:"1" placeholder:"N" help:"Search threads (default 1)."`
	Hash    int  `placeholder:"MB" help:"Size of the transposition table."`
	NoBook  bool `help:"Do not use the opening book."`
}

func (f aiFlags) check() error {
	return cmp.Or(between("--threads", f.Threads, 1, protocol.MaxThreads), between("--hash", f.Hash, 0, protocol.MaxHashMB))
}

func (f aiFlags) options() ai.Options {
	return ai.Options{Threads: f.Threads, HashMB: f.Hash, NoBook: f.NoBook}
}

func between[T cmp.Ordered](flag string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s must be from %v to %v", flag, least, most)
}

// seedFlag is for commands that should vary unless told not to.
type seedFlag struct {
	Seed *uint64 `placeholder:"N" help:"Repeat the book moves and slips of an earlier run with this seed."`
}

func (f seedFlag) seed() uint64 {
	if f.Seed == nil {
		return rand.Uint64()
	}
	return *f.Seed
}

// outsideFlags configure an outside engine.
type outsideFlags struct {
	Time     durationFlag `placeholder:"D" help:"Time for each move (1s if nothing else limits it)."`
	Depth    uint16       `placeholder:"N" help:"Depth of each search."`
	Nodes    uint32       `placeholder:"N" help:"Nodes of each search."`
	Dir      string       `placeholder:"DIR" help:"Folder to run in (default: the program's own)."`
	Option   []string     `sep:"none" placeholder:"NAME=VALUE" help:"Set an option; may be repeated."`
	Pace     string       `enum:",movetime,byoyomi,stop" default:"" placeholder:"HOW" help:"How USI gives the time: movetime, byoyomi or stop."`
	Patience durationFlag `placeholder:"D" help:"How late an answer may be (default 10s)."`
}

// apply lays the flags that were given over an outside engine's spec.
func (f outsideFlags) apply(spec catalog.Spec) catalog.Spec {
	if !spec.Kind.Outside() {
		return spec
	}
	spec.Time = cmp.Or(time.Duration(f.Time), spec.Time)
	spec.Number = cmp.Or(int(f.Depth), spec.Number)
	spec.Nodes = cmp.Or(int64(f.Nodes), spec.Nodes)
	spec.Folder = cmp.Or(f.Dir, spec.Folder)
	spec.Pace = cmp.Or(protocol.Pace(f.Pace), spec.Pace)
	spec.Patience = cmp.Or(time.Duration(f.Patience), spec.Patience)
	spec.Options += strings.Join(f.Option, "\n") + "\n"
	return spec
}

// usedBy refuses flags that would silently do nothing.
func (f outsideFlags) usedBy(players ...playerFlag) error {
	for _, player := range players {
		if player.Kind.Outside() {
			return nil
		}
	}
	if f.Time != 0 || f.Depth != 0 || f.Nodes != 0 || f.Dir != "" || f.Option != nil {
		return errors.New("the time, depth, nodes, dir and option flags are for outside engines; our AI is a PLAYER such as time:200ms or depth:6")
	}
	return nil
}
