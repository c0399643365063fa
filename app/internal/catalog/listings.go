package catalog

import (
	"embed"

	"example.com/workings/app/internal/exhibit"
	"example.com/workings/app/internal/exhibit/spiral"
	"example.com/workings/app/internal/exhibit/splitter"
	"example.com/workings/app/internal/exhibit/sudoku"
	"example.com/workings/app/internal/exhibit/whodunit"
	"example.com/workings/app/internal/listing"
)

// Listings reads an exhibit's. The page never calls it, so they are not in its program.
func Listings(ex *exhibit.Exhibit) (listing.Set, error) {
	return listing.Read(map[*exhibit.Exhibit]embed.FS{
		splitter.Exhibit: splitter.Listing,
		spiral.Exhibit:   spiral.Listing,
		sudoku.Exhibit:   sudoku.Listing,
		whodunit.Exhibit: whodunit.Listing,
	}[ex])
}
