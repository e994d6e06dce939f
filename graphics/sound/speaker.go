package sound

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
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

// linuxHasSound looks for a sound card or server. Without either, ALSA would
// print a page of complaints to the terminal before it gave up.
func linuxHasSound() bool {
	sockets := os.Getenv("XDG_RUNTIME_DIR")
	places := []string{"/dev/snd", filepath.Join(sockets, "pulse", "native"), filepath.Join(sockets, "pipewire-0")}
	return os.Getenv("PULSE_SERVER") != "" || slices.ContainsFunc(places, func(place string) bool {
		_, err := os.Stat(place)
		return err == nil
	})
}

func openSpeaker() (device, error) {
	if runtime.GOOS == "linux" && !linuxHasSound() {
		return nil, errors.New("no sound device")
	}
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
