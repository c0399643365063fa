package session

import (
	"cmp"
	"maps"
	"slices"
)

// twins looks for an earlier entry with the text that was just pasted. The new one takes
// its name and its place, and only once it is safely stored.
type twins struct {
	of      *Entry
	text    string
	tried   []*Entry
	loading *Entry
}

func (t *twins) update(m *Model) {
	switch {
	case t.of == nil || t.loading != nil:
	case t.of.Gone || t.of.refused():
		*t = twins{}
	case t.of.unsaved == nil && m.Store.answered && (m.Entry() != t.of || m.Solution.Read != nil || m.Failed()):
		t.loadNext(m)
	}
}

// mayReplace holds only of an older entry, so that two tabs cannot each delete the other's.
func (t *twins) mayReplace(other *Entry) bool {
	isAlike := other.Puzzle == t.of.Puzzle && other.About == t.of.About && cmp.Or(other.Start, t.of.Start) == t.of.Start
	losesNoOption := len(other.Options) == 0 || maps.Equal(other.Options, t.of.Options)
	return isAlike && losesNoOption && other.Made < t.of.Made && !other.Gone && other.unsaved == nil
}

func (t *twins) loadNext(m *Model) {
	for _, other := range m.Store.entries {
		if t.mayReplace(other) && !slices.Contains(t.tried, other) {
			t.tried = append(t.tried, other)
			t.loading = other
			m.do(Load{Key: other.key})
			return
		}
	}
	*t = twins{}
}

func (t *twins) take(m *Model, loaded Loaded) {
	twin := t.loading
	if twin == nil || twin.key != loaded.Key {
		return
	}
	t.loading = nil
	if !loaded.Found || loaded.Text != t.text || !t.mayReplace(twin) || t.of.Gone || twin == m.Entry() {
		return
	}
	t.of.Name = cmp.Or(twin.Name, t.of.Name)
	t.of.Made = twin.Made // by which another tab's place finds it
	m.Store.describe(m, t.of)
	m.Store.delete(m, twin)
	m.History.replaceEntry(twin, t.of, t.text)
	*t = twins{}
}
