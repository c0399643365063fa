package site

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// WriteTracers puts the page's tracers where the command embeds them, with launchers for a machine's own python3 and node.
func WriteTracers(root string) error {
	s := &Site{options: Options{Root: root}, packages: map[string]string{}}
	folder := filepath.Join(root, "app/internal/program/shell/tracers")
	forNode := api.BuildOptions{Platform: api.PlatformNode, MinifyIdentifiers: true}
	files := map[string][]byte{"node.cjs": s.bundle(runnerFolder, "command/main.js", forNode)}
	modules, err := filepath.Glob(filepath.Join(root, runnerFolder, "python/watch/*.py"))
	for _, module := range modules {
		files["_workings/"+filepath.Base(module)] = s.read(runnerFolder + "python/watch/" + filepath.Base(module))
	}
	if err := errors.Join(err, s.err); err != nil {
		return err
	}
	return errors.Join(
		os.RemoveAll(filepath.Join(folder, "node.cjs")),
		os.RemoveAll(filepath.Join(folder, "_workings")),
		os.CopyFS(folder, asFS(files)),
	)
}
