package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"os/exec"
	"sync"

	"github.com/andybalholm/brotli"
)

// addPacked adds the program's two packed copies: gzip for the loader to unpack, and Brotli for a host that can offer it.
func (s *Site) addPacked(ctx context.Context, program []byte) {
	var packing sync.WaitGroup
	packing.Go(func() {
		s.addBrotli(s.names.Program)
		s.addBrotli(s.names.Loader) // which learns from its own arrival whether the host sends such copies
	})
	gzipped, err := GzipProgram(ctx, program)
	packing.Wait()
	s.check(err)

	s.Files[s.names.Program+".gz"] = gzipped
	s.names.PackedSize = len(gzipped)
	s.names.Size = len(program)
}

func (s *Site) addBrotli(name string) {
	options := brotli.WriterOptions{Quality: 5, LGWin: 24}
	if s.options.Thorough {
		options.Quality = brotli.BestCompression
	}
	var packed bytes.Buffer
	writeAll(brotli.NewWriterOptions(&packed, options), s.Files[name])
	s.Files[name+".br"] = packed.Bytes()
}

// GzipProgram takes some seconds to be a twentieth smaller than Gzip.
func GzipProgram(ctx context.Context, program []byte) ([]byte, error) {
	command := exec.CommandContext(ctx, "libdeflate-gzip", "-12", "-c")
	command.Stdin = bytes.NewReader(program)
	packed, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%w (./build.sh installs libdeflate)", err)
	}
	return packed, nil
}

// Gzip compresses as a good host would, and the same way each time.
func Gzip(data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	writeAll(w, data)
	return packed.Bytes()
}

// writeAll is for a writer into a buffer, which takes any write.
func writeAll(w io.WriteCloser, data []byte) {
	_, _ = w.Write(data)
	_ = w.Close()
}
