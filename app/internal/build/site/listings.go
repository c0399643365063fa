package site

import (
	"bytes"
	"encoding/json"

	"example.com/workings/app/internal/puzzles"
)

// addListings gives all of them one hash, so that the page can name any.
func (s *Site) addListings() {
	files := map[string][]byte{}
	for _, p := range puzzles.All {
		if p.Aside == nil {
			continue
		}
		set, err := puzzles.Listings(p)
		s.check(err)
		var file bytes.Buffer
		encoder := json.NewEncoder(&file)
		encoder.SetEscapeHTML(false)
		s.check(encoder.Encode(set))
		files[p.ID] = file.Bytes()
		s.names.Listings = hash(append([]byte(s.names.Listings), file.Bytes()...))
	}
	for id, file := range files {
		s.Files["listings/"+id+"."+s.names.Listings+".json"] = file
	}
}
