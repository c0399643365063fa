//go:build js

package js

import "unsafe"

// LongText is the length from which a text crosses as bytes. As a string it
// would be converted on the way in and again on the way out.
const LongText = 1 << 20

// Pack gives a text in the form that is quickest to post or to store.
func Pack(text string) any {
	if len(text) < LongText {
		return text
	}
	return ByteArray(unsafe.Slice(unsafe.StringData(text), len(text))) // only read
}

// Unpack reads what Pack gave. It is "" for null or undefined.
func (v Value) Unpack() (string, error) {
	if v.err == nil && (v.IsText() || !v.Truthy()) {
		return v.Text(), nil
	}
	data, err := v.Bytes()
	if err != nil {
		return "", err
	}
	return unsafe.String(unsafe.SliceData(data), len(data)), nil // data is ours alone
}
