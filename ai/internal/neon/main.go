// Command neon turns a file of ARM64 assembly that ends in .neon into one that
// ends in .s. Go's assembler lacks the signed vector instructions, so each of
// those becomes its encoding; every other line is kept. It is run by go generate.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// encodings holds each missing instruction with all its fields zero, from the
// Arm Architecture Reference Manual. All have their fields in the same places.
var encodings = map[string]uint32{
	"VSMAX":     0x0e206400,
	"VSMIN":     0x0e206c00,
	"VSQDMULH":  0x0e20b400,
	"VSQRDMULH": 0x2e20b400,
	"VSMLAL":    0x0e208000,
	"VSMLAL2":   0x0e208000,
	"VSMAXV":    0x0e30a800,
}

// arrangements holds the size and Q fields of each arrangement of the sources.
var arrangements = map[string]uint32{"H4": 1 << 22, "H8": 1<<22 | 1<<30, "S4": 2<<22 | 1<<30}

var register = regexp.MustCompile(`^V([12]?\d|3[01])(?:\.(\w+))?$`)

// encode takes operands in Go's order: the second source if there is one, the
// first, and the destination.
func encode(word uint32, operands []string) (uint32, error) {
	shifts := []int{16, 5, 0}
	if len(operands) < 2 || len(operands) > len(shifts) {
		return 0, fmt.Errorf("%d operands", len(operands))
	}
	for i, operand := range operands {
		parts := register.FindStringSubmatch(strings.TrimSpace(operand))
		if parts == nil {
			return 0, fmt.Errorf("%q is not a vector register", operand)
		}
		if i == 0 {
			arrangement, known := arrangements[parts[2]]
			if !known {
				return 0, fmt.Errorf("%q has no arrangement that is known", operand)
			}
			word |= arrangement
		}
		number, _ := strconv.Atoi(parts[1])
		word |= uint32(number) << shifts[len(shifts)-len(operands)+i]
	}
	return word, nil
}

func translate(name, source string) (string, error) {
	var out strings.Builder
	fmt.Fprintf(&out, "// Code generated from %s by ai/internal/neon. DO NOT EDIT.\n\n", name)
	for line := range strings.Lines(source) {
		mnemonic, operands, _ := strings.Cut(strings.TrimSpace(line), " ")
		if word, missing := encodings[mnemonic]; missing {
			word, err := encode(word, strings.Split(operands, ","))
			if err != nil {
				return "", fmt.Errorf("%s: %s: %w", name, strings.TrimSpace(line), err)
			}
			line = fmt.Sprintf("\tWORD $%#08x // %s\n", word, strings.TrimSpace(line))
		}
		out.WriteString(line)
	}
	return out.String(), nil
}

func outputOf(path string) string { return strings.TrimSuffix(path, ".neon") + ".s" }

func main() {
	for _, path := range os.Args[1:] {
		source, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		assembly, err := translate(filepath.Base(path), string(source))
		if err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(outputOf(path), []byte(assembly), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
