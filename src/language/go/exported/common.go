package exported

// The numbers, nulls and markers of a text. An empty word stands for each closing bracket.
func wordsOf(text string) (words []string) {
	start := 0
	for at, letter := range text {
		switch letter {
		case '[', ']', ',', ' ', '\t', '\n':
			if start < at {
				words = append(words, text[start:at])
			}
			if letter == ']' {
				words = append(words, "")
			}
			start = at + 1
		}
	}
	return words[:len(words)-1]
}

func bracketed(items []string) string {
	text := []byte{'['}
	for at, item := range items {
		if at > 0 {
			text = append(text, ',')
		}
		text = append(text, item...)
	}
	return string(text) + "]"
}

// Makes a function that writes arrays from one that writes their items.
func arrayText[T any](itemText func(T) string) func([]T) string {
	return func(array []T) string {
		var items []string
		for _, item := range array {
			items = append(items, itemText(item))
		}
		return bracketed(items)
	}
}
