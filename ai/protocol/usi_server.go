package protocol

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sanban/logic"
)

type usiServer struct {
	*session
	settings usiSettings
	// used reports that the engine has searched in this game, and stale that
	// it must begin a new one before it searches again.
	used, stale bool
	// pondering is not nil from "go ponder" until the hit or the next "go".
	pondering *pondering
}

func serveUSI(s *session) {
	u := &usiServer{session: s, settings: newUSISettings(s.Options, s.Openings), stale: true}
	for line := range s.input {
		command, rest := cutWord(line)
		if command == "quit" {
			return
		}
		if err := u.execute(command, rest); err != nil {
			u.complain(err)
		}
	}
}

func (u *usiServer) complain(err error) { u.say("info string error: %s", printable(err.Error())) }

func (u *usiServer) execute(command, rest string) error {
	switch command {
	case "usi":
		u.say("id name %s %s\nid author The %[1]s project", u.Name, u.Version)
		defaults := newUSISettings(u.Options, u.Openings)
		for _, option := range defaults.options() {
			u.say("option name %s", option)
		}
		u.say("usiok")
	case "isready":
		u.getReady()
		u.say("readyok")
	case "setoption":
		return u.settings.set(rest)
	case "usinewgame":
		// Usually gameover and isready have seen to this already.
		u.stale = u.stale || u.used
	case "position":
		return u.setPosition(strings.Fields(rest))
	case "go":
		u.start(strings.Fields(rest))
	case "stop":
		u.halt()
	case "gameover":
		u.halt()
		u.stale = true
	case "ponderhit":
		return u.ponderHit(strings.Fields(rest))
	case "debug", "register":
	default:
		return fmt.Errorf("unknown command %.40q", command)
	}
	return nil
}

func (u *usiServer) setPosition(words []string) error {
	u.pos = nil
	var moves []string
	if i := slices.Index(words, "moves"); i >= 0 {
		words, moves = words[:i], words[i+1:]
	}
	pos, err := u.Game.Start(), error(nil)
	switch {
	case len(words) > 0 && words[0] == "sfen":
		pos, err = u.Game.Parse(strings.Join(words[1:], " "))
	case len(words) != 1 || words[0] != "startpos":
		err = errors.New("position needs startpos or sfen, then moves")
	}
	if err != nil {
		return err
	}
	for i, word := range moves {
		move, err := u.Game.ParseMove(word)
		if err == nil {
			pos, err = pos.Play(move)
		}
		if err == nil {
			pos, err = playOn(pos)
		}
		if err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	u.pos = pos
	return nil
}

// playOn forgets a repetition that ended the game: the controller is the
// referee, and one that asks for more has not called it.
func playOn(pos logic.Position) (logic.Position, error) {
	if ending := pos.Outcome().Ending; ending == logic.ByRepetition || ending == logic.ByPerpetualCheck {
		return pos.Game().Parse(pos.String())
	}
	return pos, nil
}
