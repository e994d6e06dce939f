package reversiai

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"sanban/ai/internal/search"
	"sanban/ai/reversiai/internal/kernel"
)

// split is a node whose eldest child has failed to cut it off. The younger
// brothers will probably all be needed, so any thread may take some.
type split struct {
	parent       *split
	node         *node
	children     []kernel.Child
	alpha, depth int
	selectivity  selectivity

	taken   atomic.Int32
	helpers atomic.Int32
	// best packs a choice so that the higher score is the higher number.
	best atomic.Int64
}

func (p *split) choice() choice {
	packed := int(p.best.Load())
	return choice{packed >> 8, packed & 0xff}
}

func (p *split) offer(c choice) {
	for {
		old := p.best.Load()
		if int(old>>8) >= c.score || p.best.CompareAndSwap(old, int64(c.score<<8|c.square)) {
			return
		}
	}
}

// cutOff reports whether this split or one above it needs no more work.
func (p *split) cutOff() bool {
	for ; p != nil; p = p.parent {
		if p.choice().score > p.alpha {
			return true
		}
	}
	return false
}

func (p *split) within(ancestor *split) bool {
	for p != nil && p != ancestor {
		p = p.parent
	}
	return p == ancestor
}

// team is what the threads of one search share.
type team struct {
	// cuts counts cut-offs at splits, so that a thread looks up its chain of
	// splits only after one.
	cuts atomic.Uint32
	_    [64]byte
	// opened counts new splits, so that idle threads need not take the lock.
	opened  atomic.Uint32
	control *search.Control

	mu   sync.Mutex
	open []*split
}

// teamwork is a thread's part in a team. The zero value works alone.
type teamwork struct {
	team *team
	// under is the nearest split above the thread's node.
	under    *split
	seenCuts uint32
	cut      bool
}

// abandoned reports whether the current node's result is no longer wanted.
func (s *searcher) abandoned() bool {
	return s.stopped || s.under != nil && s.overtaken()
}

func (w *teamwork) overtaken() bool {
	if w.team.cuts.Load() != w.seenCuts {
		w.moveUnder(w.under)
	}
	return w.cut
}

func (w *teamwork) moveUnder(p *split) {
	w.seenCuts = w.team.cuts.Load()
	w.under, w.cut = p, p.cutOff()
}

// share finishes testMoves with the help of any idle threads.
func (s *searcher) share(n *node, children []kernel.Child, best choice, alpha, depth int) choice {
	for i := range children {
		kernel.Promote(children[i:])
	}
	p := &n.split
	p.parent, p.node, p.children, p.alpha, p.depth, p.selectivity = s.under, n, children, alpha, depth, s.selectivity
	p.taken.Store(0)
	p.best.Store(int64(best.score<<8 | best.square))

	s.team.publish(p)
	s.work(p, n)
	s.team.withdraw(p)
	// Only work below this split is sure to end before the wait would.
	s.help(p, n.next, func() bool { return p.helpers.Load() == 0 })
	// A helper that saw the stop first has left its child unfinished.
	s.stopped = s.stopped || s.team.control.Stopped()
	return p.choice()
}

// work searches a split's children from n, which holds its position.
func (s *searcher) work(p *split, n *node) {
	defer s.moveUnder(s.under)
	s.moveUnder(p)
	for !s.abandoned() {
		i := int(p.taken.Add(1)) - 1
		if i >= len(p.children) {
			return
		}
		score := s.descend(n, &p.children[i], p.alpha, p.depth)
		if s.abandoned() {
			return
		}
		p.offer(choice{score, int(p.children[i].Square)})
		if score > p.alpha {
			s.team.cuts.Add(1)
		}
	}
}

// help works on other threads' splits below an ancestor, which may be nil,
// until done. It uses the nodes from free on.
func (s *searcher) help(ancestor *split, free *node, done func() bool) {
	seen, idle := s.team.opened.Load()-1, 0
	for !done() {
		opened := s.team.opened.Load()
		if opened == seen {
			idle++
			pause(idle)
			continue
		}
		p := s.team.join(ancestor)
		if p == nil {
			seen = opened
			continue
		}
		free.Board, free.empties, free.features = p.node.Board, p.node.empties, p.node.features
		s.selectivity = p.selectivity
		s.work(p, free)
		s.meter.Flush()
		p.helpers.Add(-1)
		idle = 0
	}
}

// pause waits a little. Work usually turns up within microseconds, far sooner
// than a sleeping thread would wake.
func pause(attempt int) {
	const spins, yields = 1 << 10, 1 << 20
	switch {
	case attempt > yields:
		time.Sleep(50 * time.Microsecond)
	case attempt%spins == 0:
		runtime.Gosched()
	}
}

func (t *team) publish(p *split) {
	t.mu.Lock()
	t.open = append(t.open, p)
	t.mu.Unlock()
	t.opened.Add(1)
}

func (t *team) withdraw(p *split) {
	t.mu.Lock()
	defer t.mu.Unlock()
	i := slices.Index(t.open, p)
	t.open = slices.Delete(t.open, i, i+1)
}

// join enlists in the deepest search below an ancestor that has children left.
func (t *team) join(ancestor *split) (chosen *split) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.control.Stopped() {
		return nil
	}
	for _, p := range t.open {
		if (chosen == nil || p.depth > chosen.depth) && int(p.taken.Load()) < len(p.children) && p.within(ancestor) && !p.cutOff() {
			chosen = p
		}
	}
	if chosen != nil {
		chosen.helpers.Add(1)
	}
	return chosen
}
