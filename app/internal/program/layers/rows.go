package layers

import "example.com/workings/app/internal/program/trace"

// placeRows takes what is left, if it is a list of plain values or is keyed by one number.
func (f *finder) placeRows(histories []*history) {
	const longest = 100_000
	hasGrid := f.board != nil || f.placed != nil
	for _, h := range histories {
		largest := h.telling()[0]
		p := &plan{reading: reading{form: keyed}, style: Row, rank: h.met}
		if largest.value.Kind == trace.List {
			p.form = indexed
		}
		s := newSample(largest, p.form)
		if f.layers[h.id] != nil || h.role == open || s.width != 1 || s.count < 2 || hasGrid && s.count < 5 && p.form == indexed || !s.isPlain() {
			continue
		}
		p.box = h.placesOf(p.form)
		if p.box.Columns() > longest || p.box.Columns() > 50*s.count && p.box.Columns() > f.bounds().Columns() {
			continue
		}
		p.isChanged = !h.states[0].value.Equal(h.states[len(h.states)-1].value)
		p.byColumn = f.isByColumn(h, p)
		if p.byColumn && p.form == indexed && p.box.Columns() == f.bounds().Columns()+2 {
			p.frame.offset.Column = -1
		}
		isNumbers := s.values[0].Kind != trace.Text
		p.isShown = p.byColumn || !hasGrid && (isNumbers || len(h.uses) > 0)
		f.layers[h.id] = p
	}
}

// isPlain reports whether each value is a number, a truth, a short text or nothing.
func (s sample) isPlain() bool {
	const longest = 12
	for _, value := range s.values {
		if value.Kind > trace.Text || len(value.Text()) > longest {
			return false
		}
	}
	return true
}

func (h *history) placesOf(f form) (box Box) {
	for _, state := range h.telling() {
		state.each(f, func(k *key, _ trace.Value) {
			if place, isPlaced := k.place(); isPlaced {
				box = box.with(Cell{Column: place})
			}
		})
	}
	return box
}

func (k *key) place() (int, bool) {
	return k.numbers[0], k.count == 1 && k.numbers[0] > -farthest && k.numbers[0] < farthest
}

func (f *finder) isByColumn(h *history, p *plan) bool {
	bounds := f.bounds()
	spare := p.box.Columns() - bounds.Columns()
	fits := p.form == keyed && p.box.From.Column >= -1 && p.box.To.Column <= bounds.Columns()+1 ||
		p.form == indexed && spare >= 0 && spare <= 2
	if bounds.IsEmpty() || !fits || !p.isChanged || h.role != own {
		return false
	}
	onColumn, onRow, tried := 0, 0, 0
	for sample, uses := range h.uses {
		for _, anchor := range f.anchors[sample] {
			tried++
			if isUsedAt(uses, anchor.Column) {
				onColumn++
			}
			if isUsedAt(uses, anchor.Row) {
				onRow++
			}
		}
	}
	if tried == 0 {
		return p.form == keyed || bounds.Rows() != bounds.Columns() || len(h.uses) > 0
	}
	return onColumn > onRow && 4*onColumn > tried
}

func isUsedAt(uses []use, place int) bool {
	for _, u := range uses {
		if used, isPlaced := u.key.place(); isPlaced && used >= place-1 && used <= place+1 {
			return true
		}
	}
	return false
}

// isListAtWork reports whether a variable is a list of numbers that is changed in place, as one that is being sorted is.
func (h *history) isListAtWork() bool {
	const shortest = 5
	states := h.telling()
	first, last := states[2].value, states[4].value
	isNumbers := last.Kind == trace.List && last.Len() >= shortest && last.Item(0).Kind == trace.Number
	return h.role == own && isNumbers && first.Len() == last.Len() && !first.Equal(last)
}
