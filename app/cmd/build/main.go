// Build makes the site in dist/ and prints what a first visit downloads, or else packs a folder. build.sh runs it.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"example.com/workings/app/internal/build/site"
	"example.com/workings/app/internal/words"
)

func main() {
	log.SetFlags(0)
	thorough := flag.Bool("thorough", false, "spend a minute more on Brotli")
	commit := flag.String("commit", "unknown", "the commit that the page names")
	archive := flag.String("archive", "", "pack the folder that is named next into this file")
	onlyTracers := flag.Bool("tracers", false, "make only what the command embeds")
	flag.Parse()
	if *archive != "" {
		if err := site.Archive(flag.Arg(0), *archive); err != nil {
			log.Fatal(err)
		}
		return
	}
	if err := site.WriteTracers("."); err != nil {
		log.Fatal(err)
	}
	if *onlyTracers {
		return
	}
	built, err := site.Build(context.Background(), site.Options{
		Root:     ".",
		Commit:   *commit,
		Address:  os.Getenv("WORKINGS_SITE"),
		Thorough: *thorough,
	})
	if err == nil {
		err = built.Write("dist")
	}
	if err != nil {
		log.Fatal(err)
	}
	total := 0
	for _, name := range built.First {
		size := built.PackedSize(name)
		total += size
		fmt.Printf("%11s  %s\n", words.Int(size), name)
	}
	fmt.Printf("%11s  bytes, gzipped, before the first answer\n", words.Int(total))
}
