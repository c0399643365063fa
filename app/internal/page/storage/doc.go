// Package storage is the browser's: small values in Web Storage, and the person's
// inputs in IndexedDB. It knows nothing of what they mean.
package storage
