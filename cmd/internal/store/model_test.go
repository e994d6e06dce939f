package store

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"sanban/logic/play"
	"sanban/logic/record"
	"sanban/logic/reversi"
)

// version is one state of a game in the model. Its number travels with the
// record as Session.Thinking, which the store does not compare.
type version struct {
	game   int
	parent *version
	state  *snapshot
	// confirmed reports that a store has said that it was written.
	confirmed bool
}

func (v *version) lineage() (all []*version) {
	for ; v != nil; v = v.parent {
		all = append(all, v)
	}
	return all
}

// modelWindow does with its store what the real window does.
type modelWindow struct {
	store *Store
	table *play.Table
	shown *version
	// unconfirmed are the versions saved since the last flush.
	unconfirmed []*version
	// writesLeft counts down to a kill, and is negative while none is planned.
	writesLeft int
}

type model struct {
	dir      string
	windows  []*modelWindow
	versions []*version
	// torn reports that a kill fell between two writes while a second window ran.
	torn bool
}

var errKilled = errors.New("killed")

func (m *model) open(w *modelWindow) {
	*w = modelWindow{writesLeft: -1}
	w.store = openIdle(m.dir, func(path string, data []byte) error {
		if w.writesLeft == 0 {
			return errKilled
		}
		w.writesLeft--
		return errors.Join(os.MkdirAll(filepath.Dir(path), folderMode), os.WriteFile(path, data, fileMode))
	}, 0)
	if rec := w.store.Current(); rec != nil {
		m.takeUp(w, rec)
	}
}

func (m *model) takeUp(w *modelWindow, rec *record.Record) {
	w.shown, w.table = m.versions[rec.Session.Thinking], play.NewTable(rec)
}

func (m *model) start(w *modelWindow) {
	rec := record.New(reversi.Game{}.Start())
	rec.Session = &record.Session{ID: fmt.Sprintf("20260101-000000-%08d", len(m.versions)), Seats: [2]string{play.Human, play.Human}}
	w.shown, w.table = nil, play.NewTable(rec)
	m.save(w)
}

// save gives the store a new version of the game on the board.
func (m *model) save(w *modelWindow) {
	next := &version{game: len(m.versions), parent: w.shown}
	if w.shown != nil {
		next.game = w.shown.game
	}
	rec := w.table.Record()
	rec.Session.Thinking = time.Duration(len(m.versions))
	next.state = w.store.freeze(rec)
	m.versions, w.unconfirmed, w.shown = append(m.versions, next), append(w.unconfirmed, next), next
	w.store.SaveCurrent(rec)
}

func (m *model) edit(t *rapid.T, w *modelWindow) {
	if w.table == nil {
		m.start(w)
	}
	table, now := w.table, time.Time{}
	wasOver, before := table.Record().Outcome().Over(), digestOf(table.Record())
	switch rapid.SampledFrom([]string{"move", "branch", "prune", "comment", "uncomment", "resign", "undo"}).Draw(t, "edit") {
	case "branch":
		table.Step(-1)
		fallthrough
	case "move":
		_ = table.Play(rapid.SampledFrom(table.Cursor().Position.Legal()).Draw(t, "move"), now) // A resigned game refuses it.
	case "prune":
		table.Switch(1)
		table.DeleteVariation()
	case "comment":
		table.Comment(table.Record().Root, table.Record().Root.Comment+"x")
	case "uncomment":
		table.Comment(table.Record().Root, "")
	case "resign":
		table.Resign()
	case "undo":
		table.Undo(now)
	}
	if digestOf(table.Record()) != before {
		m.save(w)
	}
	if table.Record().Outcome().Over() && !wasOver {
		w.store.Archive(table.Record())
	}
}

func (w *modelWindow) flush() {
	if w.store.Flush() {
		for _, v := range w.unconfirmed {
			v.confirmed = true
		}
		w.unconfirmed = nil
	}
}

func (m *model) actions() map[string]func(*rapid.T) {
	in := func(act func(*rapid.T, *modelWindow)) func(*rapid.T) {
		return func(t *rapid.T) { act(t, m.windows[rapid.IntRange(0, len(m.windows)-1).Draw(t, "window")]) }
	}
	return map[string]func(*rapid.T){
		"edit":       in(m.edit),
		"edit again": in(m.edit),
		"edit more":  in(m.edit),
		"new game":   in(func(_ *rapid.T, w *modelWindow) { m.start(w) }),
		"flush":      in(func(_ *rapid.T, w *modelWindow) { w.flush() }),
		"open stored": in(func(t *rapid.T, w *modelWindow) {
			if games := w.store.Games(); len(games) > 0 {
				m.takeUp(w, must(w.store.Load(games[rapid.IntRange(0, len(games)-1).Draw(t, "game")].ID)))
				w.store.SaveCurrent(w.table.Record())
			}
		}),
		"restart": in(func(_ *rapid.T, w *modelWindow) {
			w.flush()
			w.store.Close()
			m.open(w)
		}),
		"kill": in(func(t *rapid.T, w *modelWindow) {
			w.writesLeft = rapid.IntRange(0, 4).Draw(t, "writes")
			w.flush()
			m.torn = m.torn || w.store.Unsaved() && len(m.windows) > 1
			w.store.releaseSlot()
			m.open(w)
		}),
	}
}

// settle closes every window, starts another game, and returns what is stored.
func (m *model) settle(t *rapid.T) (stored []*version) {
	for _, w := range m.windows {
		w.flush()
		w.store.Close()
	}
	last := m.windows[0]
	m.open(last)
	defer last.store.Close()
	m.start(last)
	results := map[int]int{}
	for _, game := range last.store.Games() {
		v := m.versions[must(last.store.Read(game.ID)).Session.Thinking]
		stored = append(stored, v)
		if game.Outcome.Over() && !game.Repeat {
			results[v.game]++
		}
		if results[v.game] > 1 {
			t.Fatalf("game %d is counted twice", v.game)
		}
	}
	return stored
}

func (m *model) check(t *rapid.T, stored []*version) {
	copies := map[int]int{}
	for _, kept := range stored {
		copies[kept.game]++
		if len(m.windows) == 1 && copies[kept.game] > 1 {
			t.Fatalf("one window stored game %d twice", kept.game)
		}
	}
	for _, v := range m.versions {
		if !v.confirmed {
			continue
		}
		survives := v.state.blank
		for _, kept := range stored {
			if kept.game != v.game {
				continue
			}
			if slices.Contains(v.parent.lineage(), kept) && !m.torn && !m.returnsTo(kept, v) {
				t.Fatalf("an edit was undone: %s is stored after %s", kept.state.data, v.state.data)
			}
			survives = survives || slices.ContainsFunc(kept.lineage(), func(step *version) bool { return step.state.extends(v.state) })
		}
		if !survives && !m.isSuperseded(v) {
			t.Fatalf("this was lost: %s", v.state.data)
		}
	}
}

// returnsTo reports whether v, or a later version of it, has kept's content again.
func (m *model) returnsTo(kept, v *version) bool {
	return slices.ContainsFunc(m.versions, func(later *version) bool {
		return slices.Contains(later.lineage(), v) && later.state.is(kept.state.digest())
	})
}

// isSuperseded reports whether the player went on from v to a state that is
// checked in its own right.
func (m *model) isSuperseded(v *version) bool {
	return slices.ContainsFunc(m.versions, func(later *version) bool {
		return later.parent == v && (later.confirmed || later.state.blank || m.isSuperseded(later))
	})
}

func TestNoEditIsUndoneAndNoGameIsCountedTwice(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.steps": "40", "rapid.nofailfile": "true"} {
		if option := flag.Lookup(name); option.Value.String() == option.DefValue {
			_ = option.Value.Set(value) // The values are fixed and valid.
		}
	}
	for _, windows := range []int{1, 2} {
		t.Run(fmt.Sprint(windows, " windows"), func(t *testing.T) {
			rapid.Check(t, func(run *rapid.T) {
				m := &model{dir: t.TempDir()}
				for range windows {
					m.windows = append(m.windows, &modelWindow{})
					m.open(m.windows[len(m.windows)-1])
				}
				run.Repeat(m.actions())
				m.check(run, m.settle(run))
			})
		})
	}
}
