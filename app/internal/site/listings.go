package site

import (
	"bytes"
	"encoding/json"

	"example.com/workings/app/internal/catalog"
)

// addListings gives all of them one hash, so that the page can name any.
func (s *Site) addListings() {
	files := map[string][]byte{}
	for _, ex := range catalog.All {
		if ex.Aside == nil {
			continue
		}
		set, err := catalog.Listings(ex)
		s.check(err)
		var file bytes.Buffer
		encoder := json.NewEncoder(&file)
		encoder.SetEscapeHTML(false)
		s.check(encoder.Encode(set))
		files[ex.ID] = file.Bytes()
		s.names.Listings = hash(append([]byte(s.names.Listings), file.Bytes()...))
	}
	for id, file := range files {
		s.Files["listings/"+id+"."+s.names.Listings+".json"] = file
	}
}
