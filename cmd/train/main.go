// Command train plays the engines against themselves and fits the weights
// that they embed.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"sanban/ai/train"
	"sanban/cmd/internal/catalog"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second interrupt ends the program at once.
	context.AfterFunc(ctx, stop)
	os.Exit(train.Run(ctx, catalog.Version, os.Args[1:], os.Stdout, os.Stderr))
}
