package library

import (
	"cmp"
	"slices"

	"sanban/ai/review"
	"sanban/cmd/internal/advice"
	"sanban/cmd/internal/catalog"
	"sanban/logic"
)

// Insights is what the reviews of the player's own games have in common.
type Insights struct {
	// Games are the reviewed games, the oldest first.
	Games []Reviewed
	// Unreviewed are the player's finished games that have no review.
	Unreviewed []Entry
	Overall    Mean
	Phases     [advice.Phases]Mean
	// Openings come the most played first, and Habits the most made first.
	Openings []OpeningMean
	Habits   []Habit
}

// Reviewed is a game with the player's accuracy in it.
type Reviewed struct {
	Entry
	Accuracy float64
}

// Mean is the player's accuracy over some games, or over a phase of them.
type Mean struct {
	Games int
	sum   float64
}

// Accuracy runs from 0 to 100.
func (m Mean) Accuracy() float64 { return m.sum / float64(max(m.Games, 1)) }

func (m *Mean) add(accuracy float64) { m.Games, m.sum = m.Games+1, m.sum+accuracy }

// OpeningMean is the player's accuracy in the games of an opening.
type OpeningMean struct {
	Opening catalog.Name
	Mean
}

// Habit is the player's faults of one theme.
type Habit struct {
	Theme         review.Theme
	Faults, Games int
	// Example is the costliest of them in the latest game that has one.
	Example struct {
		ID  string
		Ply int
	}
	loss float64
}

// InsightGames keeps insights about how the player plays now.
const InsightGames = 100

// OwnGames returns the entries in which the player took a side, each game once.
func OwnGames(entries []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Mine == logic.Nobody || e.Repeat })
}

// InsightsOf goes through OwnGames of one kind, the latest first, with the
// digests of their reviews by ID.
func InsightsOf(own []Entry, digests map[string]advice.Digest) *Insights {
	in := &Insights{}
	for _, e := range own {
		digest, reviewed := digests[e.ID]
		switch {
		case len(in.Games) == InsightGames:
		case reviewed:
			in.add(e, digest)
		case e.Outcome.Over() && e.Plies > 1:
			in.Unreviewed = append(in.Unreviewed, e)
		}
	}
	slices.Reverse(in.Games)
	slices.SortStableFunc(in.Openings, func(a, b OpeningMean) int { return b.Games - a.Games })
	slices.SortStableFunc(in.Habits, func(a, b Habit) int { return cmp.Or(b.Faults-a.Faults, cmp.Compare(b.loss, a.loss)) })
	return in
}

func (in *Insights) add(e Entry, digest advice.Digest) {
	side := e.Mine.Side()
	// A side that had no choice to make is given full marks, which would flatter.
	if digest.Phases[side] == [advice.Phases]advice.PhaseTotal{} {
		return
	}
	in.Games = append(in.Games, Reviewed{e, digest.Accuracy[side]})
	in.Overall.add(digest.Accuracy[side])
	for phase, total := range digest.Phases[side] {
		if total.Moves > 0 {
			in.Phases[phase].add(total.Accuracy)
		}
	}
	if opening, named := e.OwnOpening(); named {
		at := slices.IndexFunc(in.Openings, func(o OpeningMean) bool { return o.Opening.English == opening.English })
		if at < 0 {
			at, in.Openings = len(in.Openings), append(in.Openings, OpeningMean{Opening: opening})
		}
		in.Openings[at].add(digest.Accuracy[side])
	}
	faults := slices.DeleteFunc(slices.Clone(digest.Faults), func(f advice.Fault) bool { return f.Side != side || f.Theme == "" })
	slices.SortStableFunc(faults, func(a, b advice.Fault) int { return cmp.Compare(b.Loss, a.Loss) })
	for i, fault := range faults {
		habit := in.habit(fault.Theme)
		if habit.Faults == 0 {
			habit.Example.ID, habit.Example.Ply = e.ID, fault.Ply
		}
		if !slices.ContainsFunc(faults[:i], func(f advice.Fault) bool { return f.Theme == fault.Theme }) {
			habit.Games++
		}
		habit.Faults, habit.loss = habit.Faults+1, habit.loss+fault.Loss
	}
}

func (in *Insights) habit(theme review.Theme) *Habit {
	at := slices.IndexFunc(in.Habits, func(h Habit) bool { return h.Theme == theme })
	if at < 0 {
		at, in.Habits = len(in.Habits), append(in.Habits, Habit{Theme: theme})
	}
	return &in.Habits[at]
}

// Trend compares the latest games with as many before them. With too few games
// to say anything, both means are of none.
func (in *Insights) Trend() (recent, earlier Mean) {
	const fewest, most = 3, 10
	count := min(len(in.Games)/2, most)
	if count < fewest {
		return recent, earlier
	}
	last := in.Games[len(in.Games)-2*count:]
	for i := range count {
		earlier.add(last[i].Accuracy)
		recent.add(last[count+i].Accuracy)
	}
	return recent, earlier
}
