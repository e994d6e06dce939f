package fit

import (
	"errors"
	"fmt"
	"os"

	"sanban/ai/internal/network"
)

// Start is the flags that say what model a fit begins with.
type Start struct {
	From  string `type:"existingfile" placeholder:"FILE" help:"Begin with the weights in this file instead of none."`
	Knots int    `default:"13" help:"Phases at which the network's output has weights of its own."`
}

// Model returns the model to begin with.
func (s Start) Model(layout *network.Layout) (*Model, error) {
	if s.Knots < 2 || s.Knots > 15 {
		return nil, errors.New("the knots must be from 2 to 15")
	}
	model := NewModel(layout, s.Knots)
	if s.From == "" {
		return model, nil
	}
	file, err := os.ReadFile(s.From)
	if err != nil {
		return nil, err
	}
	if !layout.Titles(file) {
		return nil, fmt.Errorf("%s is not a file of %s weights of this version", s.From, layout.Name)
	}
	earlier, err := layout.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.From, err)
	}
	model.startFrom(earlier)
	return model, nil
}
