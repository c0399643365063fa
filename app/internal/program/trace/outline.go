package trace

// An Outline is what a tracer can tell of a program without running it.
type Outline struct {
	Functions []Function // 0 is the top of each file
	Sites     []Site     // 0 is before the first step
	Lookups   []Lookup
	Numbers   []int // written in the source
}

// A Function is one that the program defines.
type Function struct {
	Name       string
	Line       int
	Parameters []string
}

// A Site is a place at which a step can begin. A line may have several.
type Site struct {
	Line, Function int
	Sets           []string // the variables that it gives values to
	Enters         bool     // it is a call's first
	Returns        bool
}

// A Lookup is a place where a container is indexed, asked about a key, or handed one.
// A sum such as r * width + c counts too, since it may be a key.
type Lookup struct {
	Line, Function int
	At             Expression
}

// Function is empty for a number that the tracer has not given.
func (o *Outline) Function(number int) Function {
	if number < 0 || number >= len(o.Functions) {
		return Function{}
	}
	return o.Functions[number]
}

// Site is as Function.
func (o *Outline) Site(number int) Site {
	if number < 0 || number >= len(o.Sites) {
		return Site{}
	}
	return o.Sites[number]
}
