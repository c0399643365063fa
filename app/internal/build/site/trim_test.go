package site

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

func TestThePageLinksNoServerAndNoCiphers(t *testing.T) {
	const root = "../../../.."
	modFile, err := TrimGoApp(t.Context(), root)
	if err != nil {
		t.Fatal(err)
	}
	linked, err := goTool(t.Context(), root, true, "list", "-modfile="+modFile, "-deps", "./app/cmd/playground")
	if err != nil || !strings.Contains(linked, goApp) {
		t.Fatalf("go-app is not among %s: %v", linked, err)
	}
	for name := range strings.FieldsSeq(linked) {
		if name == "net/http" || strings.HasPrefix(name, "crypto/") {
			t.Errorf("the page links %s", name)
		}
	}
}

func TestAnEditMustMatchOnce(t *testing.T) {
	for text, isSound := range map[string]bool{"a b": true, "b": false, "a a": false} {
		if err := (edit{"file", "a", "c"}).apply(map[string]string{"file": text}); (err == nil) != isSound {
			t.Errorf("in %q: %v", text, err)
		}
	}
}

func TestBuildsThatRaceShareOneCopy(t *testing.T) {
	cache := t.TempDir()
	var builds sync.WaitGroup
	for range 8 {
		builds.Go(func() {
			err := writeOnce(filepath.Join(cache, "copy"), map[string]string{"a/b": "whole"})
			if text, _ := os.ReadFile(filepath.Join(cache, "copy/a/b")); err != nil || string(text) != "whole" {
				t.Errorf("got %q, %v", text, err)
			}
		})
	}
	builds.Wait()
	if left, _ := os.ReadDir(cache); len(left) != 1 {
		t.Errorf("the cache holds %v", left)
	}
}
