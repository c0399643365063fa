//go:build !js

package e2e

import "testing"

// BenchmarkPrograms times Run to the verdict, with the language fetched and an input of real size pasted.
func BenchmarkPrograms(b *testing.B) {
	for label, name := range map[string]string{
		"javascript-right": "Node, standard input",
		"javascript-wrong": "a count that is set, not added",
		"python-right":     "a fixed file, and a cache",
		"python-wrong":     "a cache that forgets the column",
	} {
		b.Run(label, func(b *testing.B) {
			t := timedTab(b, "splitter&part=2&seed=1&panels=check")
			t.eval(`paste($("input").value)`)
			t.run(sampleNamed(b, name))
			const verdict = `timed(() => $("run-program").click(), () => $("verdict").dataset.outcome)`
			const edit = `(editor().dispatch({changes: {from: editor().state.doc.length, insert: "\n"}}), sleep(100))`
			b.ReportMetric(t.number(`slowest(5, () => `+edit+`.then(() => `+verdict+`))`), "slowest-ms")
			b.ReportMetric(t.number(`middle`), "median-ms")
		})
	}
}
