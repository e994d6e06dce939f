package sound

import (
	"bytes"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"
)

// speaker is the system's sound device. Errors after it has opened, as when it
// is unplugged, only mean silence.
type speaker struct {
	context *oto.Context
	// voices are kept because oto stops a player that becomes unreachable.
	voices []*oto.Player
}

func openSpeaker() (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE,
		BufferSize: 60 * time.Millisecond, ApplicationName: "Sanban",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	return &speaker{context: context}, nil
}

func (s *speaker) play(samples []byte, gain float64) {
	if s.context.Err() != nil || s.context.Resume() != nil {
		return
	}
	voice := s.context.NewPlayer(bytes.NewReader(samples))
	voice.SetVolume(gain)
	voice.Play()
	s.voices = append(slices.DeleteFunc(s.voices, func(v *oto.Player) bool { return !v.IsPlaying() }), voice)
}

func (s *speaker) rest() {
	for _, voice := range s.voices {
		voice.Pause()
	}
	s.voices = nil
	_ = s.context.Suspend()
}
