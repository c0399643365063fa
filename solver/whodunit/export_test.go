package whodunit

import "context"

// CountInPieces is Count with so little room that it must split into cases.
func (g *Game) CountInPieces(ctx context.Context, progress func(float64)) (Odds, error) {
	return g.count(ctx, progress, 6)
}
