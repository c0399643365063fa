// Package accents gives each accented letter one spelling: é can also be saved as e and a separate accent.
package accents
