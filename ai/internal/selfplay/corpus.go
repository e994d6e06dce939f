package selfplay

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
)

// Labeller appends the samples that a game gives, or says what is wrong with it.
type Labeller[S any] func(samples []S, game Game) ([]S, error)

// Corpus streams the samples in files of games. It keeps only where each game is
// and makes the samples anew on every pass, so its memory hardly grows with the files.
type Corpus[S any] struct {
	paths []string
	games []place
	label Labeller[S]
	// samples counts them all.
	samples int
}

type place struct {
	line
	file int
}

// OpenCorpus checks files of games, and divides them into those to learn from and
// the tenth to test on.
func OpenCorpus[S any](ctx context.Context, paths []string, label Labeller[S]) (training, heldOut *Corpus[S], err error) {
	training, heldOut = &Corpus[S]{paths: paths, label: label}, &Corpus[S]{paths: paths, label: label}
	var samples []S
	for file, path := range paths {
		err := scan(path, func(text string, at line) (err error) {
			c := training
			if at.isHeldOut() {
				c = heldOut
			}
			samples, err = c.appendSamples(samples[:0], text)
			c.games, c.samples = append(c.games, place{at, file}), c.samples+len(samples)
			return errors.Join(err, ctx.Err())
		})
		if err != nil {
			return nil, nil, err
		}
	}
	return training, heldOut, nil
}

func (c *Corpus[S]) appendSamples(samples []S, text string) ([]S, error) {
	game, err := ParseGame(text)
	if err != nil {
		return nil, err
	}
	return c.label(samples, game)
}

// Len returns the number of samples.
func (c *Corpus[S]) Len() int { return c.samples }

// Each calls visit with every sample, in an order that depends only on the seed.
// The games are read in a random order, and each new sample pushes a random one out of a buffer.
func (c *Corpus[S]) Each(ctx context.Context, seed uint64, visit func(*S)) error {
	// A game's samples must lie many batches apart, or the fit chases one game after another.
	const bufferSamples = 1 << 19
	files := make([]*os.File, len(c.paths))
	for i, path := range c.paths {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		files[i] = file
	}
	random := rand.New(rand.NewPCG(seed, 0))
	buffer := make([]S, 0, min(c.samples, bufferSamples))
	var fresh []S
	var text []byte
	for _, i := range random.Perm(len(c.games)) {
		if err := ctx.Err(); err != nil {
			return err
		}
		at := c.games[i]
		text = slices.Grow(text[:0], int(at.length))[:at.length]
		_, err := files[at.file].ReadAt(text, at.offset)
		if err == nil {
			fresh, err = c.appendSamples(fresh[:0], trim(string(text)))
		}
		if err != nil {
			return at.blame(c.paths[at.file], err)
		}
		room := min(bufferSamples-len(buffer), len(fresh))
		buffer = append(buffer, fresh[:room]...)
		for i := room; i < len(fresh); i++ {
			leaving := &buffer[random.IntN(len(buffer))]
			visit(leaving)
			*leaving = fresh[i]
		}
	}
	for _, i := range random.Perm(len(buffer)) {
		visit(&buffer[i])
	}
	return nil
}
