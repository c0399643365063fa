//go:build unix || windows

package shell

import "testing"

func TestAMistypedCommandOnWindowsIsNoCrash(t *testing.T) {
	onPath := func(name string) bool { return name == "python" }
	for _, c := range []struct {
		line, report string
		status       int
		want         bool
	}{
		{"pyhton day7.py", "'pyhton' is not recognized as an internal or external command,", 1, true},
		{"pyhton day7.py", `Der Befehl "pyhton" ist entweder falsch geschrieben oder`, 1, true},
		{"python day7.py", "", 9009, true},
		{"python day7.py", "KeyError: 'python'", 1, false},
		{"cd day7 && python day7.py", "KeyError: 3", 1, false},
	} {
		if got := couldNotStart(c.line, c.status, c.report, onPath); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
