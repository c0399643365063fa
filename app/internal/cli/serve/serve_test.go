package serve_test

import (
	"compress/gzip"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"example.com/workings/app/internal/cli/serve"
)

func TestFolder(t *testing.T) {
	outer := t.TempDir()
	site := filepath.Join(outer, "site")
	err := os.MkdirAll(filepath.Join(site, "articles"), 0o755)
	for _, name := range []string{"secret.txt", "site/index.html", "site/embed.js", "site/.hidden", "site/a.0123456789ab.wasm", "site/articles/a.html"} {
		err = errors.Join(err, os.WriteFile(filepath.Join(outer, name), []byte(name), 0o644))
	}
	if err = errors.Join(err, os.Symlink(filepath.Join(outer, "secret.txt"), filepath.Join(site, "link.txt"))); err != nil {
		t.Fatal(err)
	}
	get := func(path string, header ...string) *httptest.ResponseRecorder {
		request, response := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
		if header != nil {
			request.Header.Set(header[0], header[1])
		}
		serve.Folder(site).ServeHTTP(response, request)
		return response
	}
	for _, path := range []string{"/../secret.txt", "/%2e%2e/secret.txt", "/link.txt", "/.hidden", "/articles/", "/articles", "/" + outer + "/secret.txt"} {
		if got := get(path); got.Code != http.StatusNotFound {
			t.Errorf("%s: %d, %s", path, got.Code, got.Body)
		}
	}
	if err := os.CopyFS(filepath.Join(site, "a b"), fstest.MapFS{"index.html": {}}); err != nil {
		t.Fatal(err)
	}
	if got := get("/a%20b?c"); got.Code != http.StatusFound || got.Header().Get("Location") != "./a%20b/?c" {
		t.Errorf("a folder without its slash: %d, %v", got.Code, got.Header())
	}
	if post := get("/articles/a.html"); post.Code != http.StatusOK || post.Header().Get("Content-Security-Policy") != "" {
		t.Errorf("a post, whose recorded figures have an inline script: %d, %v", post.Code, post.Header())
	}
	page := get("/", "Accept-Encoding", "gzip;q=0")
	if page.Body.String() != "site/index.html" || page.Header().Get("Cache-Control") != "no-cache" || page.Header().Get("Content-Security-Policy") != serve.Policy {
		t.Errorf("the page: %v, %s", page.Header(), page.Body)
	}
	if again := get("/", "If-None-Match", page.Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("a second visit got %d", again.Code)
	}
	program := get("/a.0123456789ab.wasm", "Accept-Encoding", "br, gzip")
	for name, want := range map[string]string{
		"Content-Type": "application/wasm", "Content-Encoding": "gzip", "Cache-Control": "public, max-age=31536000, immutable", "Access-Control-Allow-Origin": "*",
		"Access-Control-Expose-Headers": "Content-Encoding",
	} {
		if got := program.Header().Get(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	if err := os.WriteFile(filepath.Join(site, "a.0123456789ab.wasm.br"), []byte("packed"), 0o644); err != nil {
		t.Fatal(err)
	}
	for accepted, want := range map[string]string{"gzip, br": "br", "br;q=0, gzip": "gzip", "": ""} {
		got := get("/a.0123456789ab.wasm", "Accept-Encoding", accepted)
		if got.Header().Get("Content-Encoding") != want || (got.Body.String() == "packed") != (want == "br") {
			t.Errorf("for %q: %v", accepted, got.Header())
		}
	}
	unpacked, err := gzip.NewReader(program.Body)
	if err != nil {
		t.Fatal(err)
	}
	if body, _ := io.ReadAll(unpacked); string(body) != "site/a.0123456789ab.wasm" {
		t.Errorf("got %q", body)
	}
}

// BenchmarkDownload should allocate far less than the file's 10 MB.
func BenchmarkDownload(b *testing.B) {
	site := b.TempDir()
	if err := os.WriteFile(filepath.Join(site, "a.wasm"), make([]byte, 10<<20), 0o644); err != nil {
		b.Fatal(err)
	}
	request := httptest.NewRequestWithContext(b.Context(), http.MethodGet, "/a.wasm", nil)
	b.ReportAllocs()
	for b.Loop() {
		serve.Folder(site).ServeHTTP(&httptest.ResponseRecorder{}, request)
	}
}
