package search

import (
	"sync/atomic"
	"time"
)

// batchNodes is how many nodes a thread searches between looks at the shared
// state: about a millisecond of the slowest search.
const batchNodes = 1024

// Control is the stop signal and node count that a search's threads share.
type Control struct {
	stopped  atomic.Bool
	nodes    atomic.Int64
	maxNodes int64
	// deadline is read by the searching threads themselves, because a timer
	// fires late when they occupy every core.
	deadline time.Time
}

// Stop asks every thread to unwind.
func (c *Control) Stop() { c.stopped.Store(true) }

// Stopped reports whether the search must unwind.
func (c *Control) Stopped() bool { return c.stopped.Load() }

// Nodes returns the nodes that the meters have reported.
func (c *Control) Nodes() int64 { return c.nodes.Load() }

// Meter returns a counter for one thread.
func (c *Control) Meter() Meter {
	meter := Meter{control: c}
	meter.Flush()
	return meter
}

// Meter counts one thread's nodes, touching shared memory only now and then.
type Meter struct {
	left, batch int64
	control     *Control
}

// Tick counts a node and reports whether the search must unwind. Once true,
// it stays true.
func (m *Meter) Tick() bool {
	m.left--
	return m.left <= 0 && m.Flush()
}

// Add counts nodes that cannot be interrupted; the next Tick notices them.
func (m *Meter) Add(nodes int64) { m.left -= nodes }

// Flush reports the nodes counted so far, checks the limits, and says whether
// the search must unwind. Call it before a thread's work is reported.
func (m *Meter) Flush() bool {
	c := m.control
	total := c.nodes.Add(m.batch - m.left)
	m.batch = batchNodes
	if c.maxNodes > 0 {
		m.batch = min(m.batch, c.maxNodes-total)
	}
	// Setting up a table can use all the time of a busy machine. The first
	// batch is searched anyway, so that the move is never an arbitrary one.
	late := total >= batchNodes && !c.deadline.IsZero() && time.Until(c.deadline) <= 0
	if m.batch <= 0 || late {
		c.Stop()
	}
	stopped := c.Stopped()
	if stopped {
		m.batch = 0
	}
	m.left = m.batch
	return stopped
}
