package network

import "math"

// Layout is what a game's evaluation looks like.
type Layout struct {
	// Name begins its files.
	Name string
	// Twins has for each feature the least of its mirror images, whose row it shares.
	Twins []uint32
	// PerSide is how many features each side has. They come first in a position's list.
	PerSide int
	// Stages is the number of heads.
	Stages int
	// Packed makes Decode leave out the rows that repeat, for a further look-up
	// with each feature. A position may then have up to 64 features.
	Packed bool
}

// Identity returns the table that takes each of so many features to itself.
func Identity(features int) []uint32 {
	table := make([]uint32, features)
	for feature := range table {
		table[feature] = uint32(feature)
	}
	return table
}

// PairUp finds the Twins of the table that begins at a feature. Its features are
// numbers in some base, and mirror says where each digit lies in their images.
func PairUp(twins []uint32, start, base int, mirror []int) {
	images := []uint32{0}
	for _, place := range mirror {
		known, unit := images, uint32(math.Pow(float64(base), float64(place)))
		for digit := uint32(1); digit < uint32(base); digit++ {
			for _, image := range known {
				images = append(images, image+digit*unit)
			}
		}
	}
	for contents, image := range images {
		twins[start+contents] = uint32(start) + min(uint32(contents), image)
	}
}
