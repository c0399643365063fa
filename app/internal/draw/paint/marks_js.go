package paint

import (
	"encoding/json"
	"fmt"
	"strings"

	"example.com/workings/app/internal/draw/scene"
)

// marks lists shapes and labels for web/marks.js, which draws them all in one call.
type marks []string

func (m *marks) addShape(shape scene.Shape, theme *Theme) {
	var path []byte
	for _, line := range shape.Path {
		if len(line) > 1 {
			path = appendLine(path, line)
		}
	}
	*m = append(*m, fmt.Sprintf(`{"path":"%s","colour":"%s","width":%g}`, path, theme.Hex(shape.Role), Fine*shape.Width))
}

func (m *marks) addLabel(label scene.Label, theme *Theme) {
	text, _ := json.Marshal(label.Text) // a string cannot fail
	font := fmt.Sprintf("%d %.1fpx %s", weight(label.Bold), label.Size, fontFamily)
	align := [...]string{"center", "left", "right"}[label.Align]
	*m = append(*m, fmt.Sprintf(`{"text":%s,"colour":"%s","font":"%s","align":"%s","x":%.2f,"y":%.2f}`,
		text, theme.Hex(label.Role), font, align, label.At.X, label.Baseline()))
}

// take empties the list, and returns it as JSON.
func (m *marks) take(density float64) string {
	list := strings.Join(*m, ",")
	*m = nil
	return fmt.Sprintf(`{"density":%g,"marks":[%s]}`, density, list)
}
