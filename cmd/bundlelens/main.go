// Command bundlelens finds the root cause in a Kubernetes support bundle.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"bundlelens/cmd/internal/cli"
)

func main() {
	stops := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		stops = append(stops, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stops...)
	// After the first signal, a second one kills at once.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Main(ctx))
}
