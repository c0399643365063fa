package layers

// A reading turns a container's keys into cells.
type reading struct {
	form    form
	first   int  // which of a key's numbers begins the point
	base    int  // if it is one packed number: row × base + column
	swapped bool // the column comes first
	frame   frame
}

// A frame is how a program's own rows and columns lie over the input.
type frame struct {
	offset  Cell // is added to them
	upwards bool // its rows count up the page
}

// farthest is the largest coordinate that is drawn.
const farthest = 1 << 28

func (r reading) cell(k *key) (Cell, bool) {
	c := Cell{Row: k.numbers[r.first]}
	switch {
	case r.first >= k.count || c.Row == notWhole:
		return c, false
	case r.base > 0:
		c = Cell{c.Row / r.base, c.Row % r.base}
	case r.first+1 < k.count:
		c.Column = k.numbers[r.first+1]
	case !k.isComplex: // among complex numbers, a plain one lies on the axis
		return c, false
	}
	if r.swapped {
		c = Cell{c.Column, c.Row}
	}
	if r.frame.upwards {
		c.Row = -c.Row
	}
	isNear := c.Row > -farthest && c.Row < farthest && c.Column > -farthest && c.Column < farthest
	return Cell{c.Row + r.frame.offset.Row, c.Column + r.frame.offset.Column}, isNear
}

// framesOf lists those in which programs keep a copy of a board: as it is, with a border, or upside down.
func framesOf(b *Board) []frame {
	return []frame{
		{},
		{offset: Cell{-1, -1}},
		{offset: Cell{-2, -2}},
		{offset: Cell{-1, 0}},
		{offset: Cell{0, -1}},
		{upwards: true},
		{upwards: true, offset: Cell{Row: b.Rows() - 1}},
	}
}
