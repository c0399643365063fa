package whodunit

import (
	"slices"
	"strconv"
)

// shortened cuts names to a length, and keeps them distinct. Two that begin alike
// end in the letters at which they differ or, if even that fails, in their number.
func shortened(names []string, most int) []string {
	short := make([]string, len(names))
	for i, name := range names {
		short[i] = name
		if letters := []rune(name); len(letters) > most {
			short[i] = string(letters[:most-1]) + "."
		}
	}
	whereTheyDiffer := func(i int, twins []int) string {
		letters := []rune(names[i])
		shared := len(letters)
		for _, twin := range twins {
			shared = min(shared, sharedStart(letters, []rune(names[twin])))
		}
		if len(letters) <= most {
			return names[i]
		}
		tail := letters[shared:min(shared+most/2, len(letters))]
		return string(letters[:most-1-len(tail)]) + "." + string(tail)
	}
	short = tellApart(tellApart(short, whereTheyDiffer), whereTheyDiffer)
	return tellApart(short, func(i int, _ []int) string {
		number := strconv.Itoa(i + 1)
		return string([]rune(names[i])[:min(most-len(number), len([]rune(names[i])))]) + number
	})
}

// tellApart renames each label that has twins.
func tellApart(labels []string, rename func(index int, twins []int) string) []string {
	renamed := slices.Clone(labels)
	for i, label := range labels {
		var twins []int
		for j, other := range labels {
			if j != i && other == label {
				twins = append(twins, j)
			}
		}
		if twins != nil {
			renamed[i] = rename(i, twins)
		}
	}
	return renamed
}

func sharedStart(a, b []rune) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
