package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The words are those that GNU as gives.
func TestEncodings(t *testing.T) {
	words := map[string]string{
		"VSMAX V17.H8, V2.H8, V3.H8":     "0x4e716443",
		"VSMIN V2.S4, V1.S4, V31.S4":     "0x4ea26c3f",
		"VSQDMULH V20.H8, V0.H8, V0.H8":  "0x4e74b400",
		"VSQRDMULH V20.H8, V0.H8, V0.H8": "0x6e74b400",
		"VSMLAL V5.H4, V1.H4, V18.S4":    "0x0e658032",
		"VSMLAL2 V5.H8, V1.H8, V19.S4":   "0x4e658033",
		"VSMAXV V1.S4, V2":               "0x4eb0a822",
	}
	if len(words) != len(encodings) {
		t.Errorf("%d of %d encodings are tested", len(words), len(encodings))
	}
	for instruction, word := range words {
		if got, err := translate("test", "\t"+instruction+"\n"); err != nil || !strings.Contains(got, "WORD $"+word+" ") {
			t.Errorf("%s gave %q, %v; want %s", instruction, got, err, word)
		}
	}
	for _, instruction := range []string{"VSMAX V1.H8", "VSMAX V32.H8, V1.H8, V1.H8", "VSMAX V1.B16, V1.B16, V1.B16"} {
		if _, err := translate("test", instruction); err == nil {
			t.Errorf("%s was accepted", instruction)
		}
	}
}

func TestTheAssemblyIsUpToDate(t *testing.T) {
	for _, path := range []string{"../network/kernel_arm64.neon", "../shogi/eval/kernels_arm64.neon", "../../shogiai/highest_arm64.neon"} {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want, err := translate(filepath.Base(path), string(source))
		if got, _ := os.ReadFile(outputOf(path)); err != nil || string(got) != want {
			t.Errorf("%s needs go generate: %v", path, err)
		}
	}
}
