package tidy_test

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"example.com/workings/solver/whodunit"

	"pgregory.net/rapid"
)

const notUTF8 = "this is not UTF-8 text; save the file as UTF-8"

func TestUTF16WithNoMarkIsNamed(t *testing.T) {
	for name, p := range puzzles {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			lines := strings.Split(strings.TrimSuffix(p.clean(t), "\n"), "\n")
			lines = chain(draw(t, "note", notes), draw(t, "prefix", prefixes))(lines)
			lineEnd := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line end")
			order := rapid.SampledFrom([]binary.ByteOrder{binary.LittleEndian, binary.BigEndian}).Draw(t, "order")
			data, _ := binary.Append(nil, order, utf16.Encode([]rune(strings.Join(lines, lineEnd))))
			if got, err := p.read(string(data)); err == nil || !strings.HasSuffix(err.Error(), notUTF8) {
				t.Fatalf("%q: got %q, %v", data, got, err)
			}
		}))
	}
}

// Each text is tried as Windows-1252 has it, and as a decoder of UTF-8 leaves it.
func TestWindows1252IsNamedUnlessItIsSetAside(t *testing.T) {
	const players = "players: Ann, Bo, Cy\n"
	rows := strings.Repeat("000000000\n", 8)
	for _, c := range []struct{ puzzle, text, place string }{
		{"spiral", "277\xa0678", "1:4"},
		{"spiral", "\x93277678\x94", "1:1"},
		{"spiral", "Entr\xe9e du jour\n277678", ""},
		{"splitter", "..S..\n\x85..", "2:1"},
		{"splitter", "Entr\xe9e du jour\n..S..\n..^..", ""},
		{"sudoku", rows + "0000\xb70000", "9:5"},
		{"sudoku", "Tr\xe8s facile\n" + rows + "000000000", ""},
		{"whodunit", "players: Ren\xe9, Ren\xe8, Bo", "1:13"},
		{"whodunit", "cards\xa0pets: Cat, Dog\n" + players, "1:6"},
		{"whodunit", players + "Bo doesn\x92t have Tower", "2:9"},
		{"whodunit", "Soir\xe9e du jeudi\n" + players + "Bo has Tower # s\xfbr", ""},
	} {
		for _, text := range []string{c.text, strings.ToValidUTF8(c.text, "\ufffd")} {
			want := "<nil>"
			if c.place != "" {
				want = c.place + ": " + notUTF8
			}
			if _, err := puzzles[c.puzzle].read(text); fmt.Sprint(err) != want {
				t.Errorf("%q: got %v, want %s", text, err, want)
			}
		}
	}
}

func TestANameThatHasLostALetterIsReadWithARemark(t *testing.T) {
	for _, text := range []string{"players: Zo\xeb, Bo", "cards pets: Cat, \xc2ne, Dog\nplayers: A, B"} {
		if _, _, err := whodunit.Parse(text); err == nil || !strings.Contains(err.Error(), notUTF8) {
			t.Errorf("%q: got %v", text, err)
		}
		_, remarks, err := whodunit.Parse(strings.ToValidUTF8(text, "\ufffd"))
		if err != nil || !strings.Contains(strings.Join(remarks, ";"), "save the file as UTF-8") {
			t.Errorf("%q, decoded: got %q, %v", text, remarks, err)
		}
	}
}
