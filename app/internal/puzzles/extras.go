package puzzles

import (
	"embed"

	"example.com/workings/app/internal/puzzle"
	"example.com/workings/app/internal/puzzle/listing"
	"example.com/workings/app/internal/puzzles/spiral"
	"example.com/workings/app/internal/puzzles/splitter"
	"example.com/workings/app/internal/puzzles/sudoku"
	"example.com/workings/app/internal/puzzles/whodunit"
)

// The page uses nothing in this file, so none of it is in the first download.

// ListReader is nil unless a puzzle comes in files of many.
func ListReader(p *puzzle.Puzzle) *puzzle.ListReader {
	if p == sudoku.Puzzle {
		return &puzzle.ListReader{All: sudoku.List, Pick: sudoku.Pick}
	}
	return nil
}

// Lessons has the puzzles with a lessons.md. Each gives the keys of a lesson's figure, and of the link to practise it.
func Lessons() map[*puzzle.Puzzle]func(id, position string) (figure, practice map[string]string) {
	return map[*puzzle.Puzzle]func(string, string) (_, _ map[string]string){sudoku.Puzzle: sudoku.Lesson}
}

// Listings reads the programs that are shown beside a puzzle's picture.
func Listings(p *puzzle.Puzzle) (listing.Set, error) {
	return listing.Read(map[*puzzle.Puzzle]embed.FS{
		splitter.Puzzle: splitter.Listing,
		spiral.Puzzle:   spiral.Listing,
		sudoku.Puzzle:   sudoku.Listing,
		whodunit.Puzzle: whodunit.Listing,
	}[p])
}
