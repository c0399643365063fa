#!/usr/bin/env bash
# Builds, serves, tests, lints, benchmarks and packages Workings.
set -euo pipefail
cd "$(dirname "$0")"

usage() {
  cat <<'USAGE'
usage: ./build.sh                           build the site into dist/ and the command into bin/workings
       ./build.sh serve [--addr HOST:PORT]  build, and serve on 127.0.0.1:8080
       ./build.sh test [go test flags]      all tests, the real browser's too
       ./build.sh lint                      linters and type checks
       ./build.sh bench [PATTERN]           benchmarks beside their baselines
       ./build.sh browsers                  a smoke test in Firefox and WebKit, and a post built by Jekyll
       ./build.sh package                   a release archive in release/, for $GOOS and $GOARCH
USAGE
}

fail() { echo "build.sh: $*" >&2; exit 1; }

command -v go >/dev/null || fail "Go is needed: install it from https://go.dev/dl/"
commit=$(git rev-parse --short=12 HEAD 2>/dev/null || echo unknown)
flags=(-trimpath -buildvcs=false "-ldflags=-s -w -X example.com/workings/app/internal/cli.Version=$commit")

build_site() {
  need_site_packages
  GOOS='' GOARCH='' go run ./app/cmd/build -commit "$commit" "$@"
}

build_command() { CGO_ENABLED=0 go build "${flags[@]}" -o "$1/workings$(go env GOEXE)" ./app/cmd/workings; }
build() { build_site && build_command bin; }

# need COMMAND PACKAGE… installs Debian packages if a command is missing.
need() {
  local command=$1 sudo=()
  shift
  command -v "$command" >/dev/null && return
  command -v apt-get >/dev/null || fail "$command is needed: install it and put it on the PATH"
  echo "build.sh: $command is missing, so installing $* with apt" >&2
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  { ${sudo[@]+"${sudo[@]}"} apt-get update && ${sudo[@]+"${sudo[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -y "$@"; } >&2 ||
    fail "could not install $*: install it yourself and run this again"
}

need_chromium() {
  [ -n "${CHROME:-}" ] && return
  for name in chromium chromium-browser google-chrome google-chrome-stable; do
    CHROME=$(command -v "$name") && export CHROME && return
  done
  command -v apt-get >/dev/null || fail "the tests need Chromium: install it, or set CHROME to its path"
  need chromium chromium fonts-dejavu-core
  CHROME=$(command -v chromium) && export CHROME
}

# need_npm FOLDER installs the packages that its lock file names.
need_npm() {
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] && return
  need npm nodejs npm
  npm ci --prefix "$1" --ignore-scripts --no-audit --no-fund >&2
}

need_site_packages() {
  need libdeflate-gzip libdeflate-tools
  need_npm web/runner
  need_npm web/editor
}

# Other people's inputs are not in the repository. Once they are expected, a test that misses one fails.
find_cases() {
  if [ -z "${WORKINGS_CASES:-}" ] && [ -d ../shared ]; then
    WORKINGS_CASES=$(cd ../shared && pwd)/cases
    export WORKINGS_CASES
  fi
}

# run_tests prints a line for each package, all that a failure said, and each test that was left out.
run_tests() {
  local log=.cache/test.log status=0
  mkdir -p .cache
  go test -v -timeout 60m -p 1 "$@" ./... | tee "$log" | grep -E --line-buffered '^(ok|FAIL)\s' || status=$?
  [ "$status" = 0 ] || grep -vE '^\s*(=== |--- PASS|PASS$|ok\s|\?\s)' "$log"
  awk '/^ *--- SKIP/ { print "build.sh: left out " $3 ":" reason } { reason = $0; sub(/^[^:]*:[0-9]*:/, "", reason) }' "$log" >&2
  return "$status"
}

lint() {
  local version=v2.15.0 linter in_sandbox=(./app/cmd/gobuild ./app/internal/program/golang/guest/...)
  linter=$PWD/.cache/golangci-lint-$version
  [ -x "$linter/golangci-lint" ] || GOBIN=$linter go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$version"
  need_npm .tools
  need_site_packages
  go vet ./...
  GOOS=js GOARCH=wasm go vet ./...
  GOOS=wasip1 GOARCH=wasm go vet "${in_sandbox[@]}"
  "$linter/golangci-lint" run
  GOOS=js GOARCH=wasm "$linter/golangci-lint" run
  GOOS=wasip1 GOARCH=wasm "$linter/golangci-lint" run "${in_sandbox[@]}"
  for project in .tools/tsconfig.*.json; do .tools/node_modules/.bin/tsc -p "$project"; done
  lint_python
}

lint_python() {
  local file runner=() listings=(app/internal/puzzles/*/listing/*.py) gallery=(app/internal/puzzles/gallery/programs/*.py)
  while IFS= read -r file; do runner+=("$file"); done < <(find web/runner -name node_modules -prune -o -name '*.py' -print)
  node .tools/ruff.mjs "${runner[@]}" "${listings[@]}" "${gallery[@]}"
  need mypy mypy
  mypy --strict --cache-dir .cache/mypy "${runner[@]}" "${gallery[@]}"
  # The listings have the same name, so mypy takes one at a time.
  for file in "${listings[@]}"; do mypy --strict --cache-dir .cache/mypy "$file"; done
}

package() {
  local name stage
  name=workings-$commit-$(go env GOOS)-$(go env GOARCH)
  stage=.cache/package/$name
  rm -rf "$stage" && mkdir -p "$stage" release
  build_site -thorough
  build_command "$stage/bin"
  cp -R dist docs README.md CHANGELOG.md "$stage"
  cp dist/notices.txt "$stage/NOTICES.txt"
  GOOS='' GOARCH='' go run ./app/cmd/build -archive "release/$name.tar.gz" "$stage"
  echo "release/$name.tar.gz"
}

action=${1:-build}
[ $# = 0 ] || shift
case $action in
  build) build ;;
  serve) build && exec bin/workings serve "$@" dist ;;
  test)
    need_chromium && need_npm .tools && need_site_packages && need python3 python3 && need hugo hugo && find_cases
    go run ./app/cmd/build -tracers
    run_tests "$@"
    ;;
  lint) lint ;;
  bench)
    need_chromium && need qqwing qqwing && need_npm .tools/bench && need_site_packages && find_cases
    go test -v -timeout 90m -run '^$' -bench "${1:-.}" -benchtime 1x -p 1 ./app/internal/{e2e,program/blame,puzzles/whodunit/advice}
    ;;
  browsers)
    need_chromium && need firefox-esr firefox-esr && need WebKitWebDriver webkit2gtk-driver && need xvfb-run xvfb xauth
    need jekyll jekyll && need_site_packages && find_cases
    xvfb-run -a go test -tags otherbrowsers -timeout 30m -count 1 -v -run 'OtherBrowsers|Jekyll' ./app/internal/e2e
    ;;
  package) package ;;
  help | -h | --help) usage ;;
  *) usage >&2 && exit 2 ;;
esac
