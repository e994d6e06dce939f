package session

import (
	"context"
	"sync/atomic"
	"time"

	"sanban/ai"
	"sanban/ai/protocol"
	"sanban/cmd/internal/job"
	"sanban/logic/record"
)

// turn is a search for the move at node. It is dropped as soon as the game is
// anywhere else, so a stale move cannot land.
type turn struct {
	node    *record.Node
	job     *ai.Job
	began   time.Time
	hurried bool
	// noisy reports that the search's scores have errors added on purpose.
	noisy bool
	// searching is set once the engine is prepared. Only the search is on the
	// clock, and searchTook may be read once the job is done.
	searching  atomic.Bool
	searchTook time.Duration
}

func startTurn(lane *job.Lane, node *record.Node, limits ai.Limits, now time.Time) *turn {
	t := &turn{node: node, began: now, noisy: limits.Noise != 0}
	player, pos := ai.Player{Engine: lane.Engine, Limits: limits}, node.Position
	t.job = lane.Start(func(ctx context.Context, report func(ai.Info)) (ai.Info, error) {
		if err := protocol.Prepare(player, pos); err != nil {
			return ai.Info{}, err
		}
		t.searching.Store(true)
		began := time.Now()
		info, err := player.Engine.Search(ctx, pos, limits, report)
		t.searchTook = time.Since(began)
		return info, err
	})
	return t
}
