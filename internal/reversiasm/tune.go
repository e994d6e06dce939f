package main

import (
	"os"
	"strconv"
)

func tune(name string, value int) int {
	if v, err := strconv.Atoi(os.Getenv("G_" + name)); err == nil {
		return v
	}
	return value
}
