// Package release says which build this is.
package release

// Commit is set by build.sh.
var Commit = "unknown"
