//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/workings/app/internal/cli/serve"
)

func (c *console) serveCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "serve [flags] [DIR]", Short: "Serve the playground", Args: cobra.MaximumNArgs(1),
		Long:    "Serve the playground. Without DIR, it is dist in this folder, or the one that came with the command.",
		Example: "  workings serve\n  workings serve --addr 127.0.0.1:9000 dist",
	}
	address := command.Flags().String("addr", defaultAddress, "HOST:PORT to listen on")
	command.RunE = func(command *cobra.Command, args []string) error {
		folder, err := findSite(args)
		if err != nil {
			return err
		}
		listener, err := new(net.ListenConfig).Listen(command.Context(), "tcp", *address)
		if err != nil {
			return fmt.Errorf("%w; choose another address with --addr", err)
		}
		server := &http.Server{Handler: serve.Folder(folder), ReadHeaderTimeout: 10 * time.Second}
		context.AfterFunc(command.Context(), func() { _ = server.Close() }) // Serve then returns
		if err := c.print("Workings is at http://" + listener.Addr().String() + "/\n"); err != nil {
			return err
		}
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	}
	return command
}

func findSite(given []string) (string, error) {
	folders := given
	if len(given) == 0 {
		folders = []string{"dist"}
		if self, err := os.Executable(); err == nil {
			folders = append(folders, filepath.Join(filepath.Dir(self), "..", "dist"))
		}
	}
	if at := slices.IndexFunc(folders, isFolder); at >= 0 {
		return folders[at], nil
	}
	return "", fmt.Errorf("there is no folder %s; build the site with ./build.sh, or name its folder", folders[0])
}
