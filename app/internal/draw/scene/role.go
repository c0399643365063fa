package scene

// A Role is what a colour is for. Themes turn roles into colours.
type Role uint8

// The roles. The ramps follow them.
const (
	Clear Role = iota
	Paper
	Wash  // a quiet area
	Faint // grid lines
	Muted
	Ink
	Accent
	AccentWash
	Warn // now, removed, wrong, or theirs
	WarnWash
	firstHeat

	// Levels is the length of each ramp.
	Levels = 32

	firstTint   = firstHeat + Levels
	firstOnHeat = firstTint + Levels
	firstShade  = firstOnHeat + Levels

	// Roles is the number of roles.
	Roles = int(firstShade) + Levels
)

// Heat is the role of a strong colour, for lines, at a share from 0 to 1 of its ramp.
func Heat(share float64) Role { return firstHeat + level(share) }

// Tint is Heat for areas. It is quiet enough to lie under Ink.
func Tint(share float64) Role { return firstTint + level(share) }

// Shade is Tint in grey, for the ground under a picture.
func Shade(share float64) Role { return firstShade + level(share) }

func level(share float64) Role {
	if !(share > 0) { // NaN too, which is 0 out of 0
		return 0
	}
	if share >= 1 { // min of floats is a call in WebAssembly
		return Levels - 1
	}
	return Role(share * Levels)
}

// On is the role for text that lies on r.
func (r Role) On() Role {
	switch {
	case r >= firstHeat && r < firstTint:
		return r - firstHeat + firstOnHeat
	case r == Accent || r == Ink || r == Warn:
		return Paper
	}
	return Ink
}
