package sound

import (
	"encoding/binary"
	"math"
)

const sampleRate = 48000

// partial is a sine wave that swells and then dies away. Times are in seconds.
type partial struct {
	start, hertz, level float64
	// attack is the time to swell, and decay the time to fall to 1/e.
	attack, decay float64
}

// end is when the partial has fallen by 70 dB.
func (p partial) end() float64 { return p.start + 8*p.decay }

func (p partial) at(time float64) float64 {
	age := time - p.start
	if age < 0 || time > p.end() {
		return 0
	}
	return p.level * min(age/p.attack, 1) * math.Exp(-age/p.decay) * math.Sin(2*math.Pi*p.hertz*age)
}

// knock is wood on wood: the short, unrelated overtones of a struck bar above
// the thud of the board.
func knock(start, hertz, level float64) []partial {
	const attack = 0.0006
	return []partial{
		{start, hertz * 0.31, level * 0.5, 3 * attack, 0.022},
		{start, hertz, level, attack, 0.013},
		{start, hertz * 1.58, level * 0.5, attack, 0.009},
		{start, hertz * 2.76, level * 0.34, attack, 0.006},
		{start, hertz * 4.1, level * 0.17, attack, 0.004},
		{start, hertz * 5.4, level * 0.1, attack, 0.002},
	}
}

// chime is a soft, pitched note.
func chime(start, hertz, level, decay float64) []partial {
	const attack = 0.006
	return []partial{
		{start, hertz, level, attack, decay},
		{start, hertz * 2, level * 0.22, attack, decay / 2},
		{start, hertz * 4, level * 0.05, attack, decay / 5},
	}
}

func (c Cue) notes() [][]partial {
	switch c {
	case Place:
		return [][]partial{knock(0, 760, 0.3)}
	case Capture:
		return [][]partial{knock(0, 1180, 0.18), knock(0.06, 680, 0.36)}
	case LowTime:
		return [][]partial{chime(0, 987.77, 0.2, 0.045), chime(0.14, 987.77, 0.2, 0.045)}
	case End:
		// Open fifths and fourths suit a win and a loss alike.
		return [][]partial{chime(0, 392, 0.16, 0.2), chime(0.13, 587.33, 0.15, 0.22), chime(0.26, 783.99, 0.14, 0.26)}
	case Refused:
		return [][]partial{chime(0, 246.94, 0.22, 0.035), chime(0.09, 196, 0.22, 0.05)}
	default:
		return nil
	}
}

// synthesise returns a cue as mono, 16-bit, little-endian samples.
func synthesise(cue Cue) []byte {
	var wave []float64
	for _, note := range cue.notes() {
		for _, p := range note {
			end := int(p.end() * sampleRate)
			wave = append(wave, make([]float64, max(end-len(wave), 0))...)
			for i := int(p.start * sampleRate); i < end; i++ {
				wave[i] += p.at(float64(i) / sampleRate)
			}
		}
	}
	samples := make([]byte, 0, 2*len(wave))
	for _, value := range wave {
		samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(value*math.MaxInt16)))
	}
	return samples
}
