package match

import (
	"context"
	"runtime"
	"time"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/logic"
)

// outsideEngine is an engine in a process of its own, such as a protocol.Client.
type outsideEngine interface {
	Prepare() error
	GameOver(result logic.Result, side logic.Side)
	CPUTime() time.Duration
}

// player is one instance of a contestant, and the meter of its work.
type player struct {
	ai.Player
	Contestant
	// outside is nil for an engine in this process.
	outside outsideEngine
	// alone reports that no other game runs in this process.
	alone  bool
	effort Effort
}

func openPlayer(ctx context.Context, contestant Contestant, alone bool) (*player, error) {
	opened, err := contestant.Open()
	if err != nil {
		return nil, err
	}
	p := &player{Player: opened, Contestant: contestant, alone: alone}
	if outside, ok := opened.Engine.(outsideEngine); ok {
		p.outside = outside
		// Not every protocol can stop a search, and none a handshake.
		context.AfterFunc(ctx, func() { _ = p.Engine.Close() })
	}
	return p, nil
}

func (p *player) newGame() error {
	p.Engine.NewGame()
	if p.outside == nil {
		return nil
	}
	err := p.outside.Prepare()
	// An engine that has played may have died since, and can be started again.
	if err != nil && p.effort.Moves > 0 {
		err = p.outside.Prepare()
	}
	return err
}

func (p *player) gameOver(result logic.Result, side logic.Side) {
	if p.outside != nil {
		p.outside.GameOver(result, side)
	}
}

// think searches and returns the time on the wall that it took, not counting
// the player's preparations.
func (p *player) think(ctx context.Context, pos logic.Position, limits ai.Limits) (ai.Info, time.Duration, error) {
	if err := protocol.Prepare(ai.Player{Engine: p.Engine, Limits: limits}, pos); err != nil {
		return ai.Info{}, 0, err
	}
	cpuTime := processCPUTime
	if !p.alone && p.outside == nil {
		// The process's time would include the other games. The search's
		// helper threads are as busy as the one that is measured.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		cpuTime = func() time.Duration { return threadCPUTime() * time.Duration(max(p.Threads, 1)) }
	}
	began, cpuBefore := time.Now(), cpuTime()
	info, err := p.Engine.Search(ctx, pos, limits, nil)
	wall := time.Since(began)
	p.effort.add(Effort{CPU: cpuTime() - cpuBefore, Wall: wall, Moves: 1, Nodes: info.Nodes, Depths: int64(info.Best().Depth)})
	return info, wall, err
}

func (p *player) close() Effort {
	_ = p.Engine.Close()
	if p.outside != nil {
		p.effort.CPU = p.outside.CPUTime()
	}
	return p.effort
}
