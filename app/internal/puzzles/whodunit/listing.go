package whodunit

import "embed"

// Listing holds the programs that are shown beside the picture.
//
//go:embed listing/main.*
var Listing embed.FS
