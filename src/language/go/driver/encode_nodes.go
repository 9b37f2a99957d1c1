package driver

import (
	"fmt"
	"strconv"
)

const inputMarker = `"input"`

// Writes one list, tree or graph, with markers for what the notation cannot say.
type nodeWriter struct {
	*layout
	out []byte
	// The nodes that have been met, and the place of each among them.
	met     []node
	numbers map[node]int
}

func appendNodes(out []byte, l *layout, first node) []byte {
	if first == nil {
		return append(out, "[]"...)
	}
	w := nodeWriter{layout: l, out: out, numbers: map[node]int{}}
	switch l.kind {
	case "graph":
		w.graph(first)
	case "random_list":
		w.randomList(first)
	default:
		w.levels(first)
	}
	return w.out
}

// Gives a new node the next number. For any other pointer, it returns what is written in its place.
func (w *nodeWriter) meet(target node) (standIn string) {
	if target == nil {
		return "null"
	}
	if inputNodes[target] {
		return inputMarker
	}
	if number, isKnown := w.numbers[target]; isKnown {
		return fmt.Sprintf(`"@%d"`, number)
	}
	w.numbers[target] = len(w.met)
	w.met = append(w.met, target)
	return ""
}

// Adds an item and its comma.
func (w *nodeWriter) word(item string) {
	w.out = append(append(w.out, item...), ',')
}

func (w *nodeWriter) number(item int64) {
	w.out = append(strconv.AppendInt(w.out, item, 10), ',')
}

func (w *nodeWriter) open() {
	w.out = append(w.out, '[')
}

func (w *nodeWriter) closeItem() {
	w.out = append(closeList(w.out), ',')
}

// A tree, level by level. A list is written as a tree whose nodes have one child each.
func (w *nodeWriter) levels(root node) {
	// Where the last item ends that is not null.
	end := 0
	follow := func(target node) {
		if standIn := w.meet(target); standIn != "" {
			w.word(standIn)
		} else {
			w.number(w.value(target))
		}
		if target != nil {
			end = len(w.out)
		}
	}
	w.open()
	follow(root)
	for done := 0; done < len(w.met); done++ {
		for place := range w.links {
			follow(*w.link(w.met[done], place))
		}
	}
	w.out = closeList(w.out[:end])
}

func (w *nodeWriter) randomList(head node) {
	end := w.meet(head)
	for end == "" {
		end = w.meet(*w.link(w.met[len(w.met)-1], nextLink))
	}
	w.open()
	for _, each := range w.met {
		w.open()
		w.number(w.value(each))
		target := *w.link(each, randomLink)
		switch number, isInChain := w.numbers[target]; {
		case isInChain:
			w.number(int64(number))
		case target == nil:
			w.word("null")
		case inputNodes[target]:
			w.word(inputMarker)
		default:
			w.word(`"outside"`)
		}
		w.closeItem()
	}
	if end != "null" {
		w.word(end)
	}
	w.out = closeList(w.out)
}

func (w *nodeWriter) graph(first node) {
	if w.reachesInput(first) {
		w.out = append(w.out, inputMarker...)
		return
	}
	byValue := w.inOrderOfValues()
	if byValue == nil || byValue[0] != first {
		w.out = append(w.out, `"values`...)
		for _, each := range w.met {
			w.out = strconv.AppendInt(append(w.out, ' '), w.value(each), 10)
		}
		w.out = append(w.out, '"')
		return
	}
	w.open()
	for _, each := range byValue {
		w.open()
		for _, neighbour := range *w.neighbours(each) {
			if neighbour == nil {
				w.word("null")
			} else {
				w.number(w.value(neighbour))
			}
		}
		w.closeItem()
	}
	w.out = closeList(w.out)
}

// Meets the nodes of a graph in breadth-first order, and stops at one of the input's.
func (w *nodeWriter) reachesInput(first node) bool {
	if w.meet(first) == inputMarker {
		return true
	}
	for done := 0; done < len(w.met); done++ {
		for _, neighbour := range *w.neighbours(w.met[done]) {
			if _, isKnown := w.numbers[neighbour]; !isKnown && w.meet(neighbour) == inputMarker {
				return true
			}
		}
	}
	return false
}

// The n nodes that have been met. It is nil unless they hold 1 to n, once each.
func (w *nodeWriter) inOrderOfValues() []node {
	byValue := make([]node, len(w.met))
	for _, each := range w.met {
		value := w.value(each)
		if value < 1 || value > int64(len(byValue)) || byValue[value-1] != nil {
			return nil
		}
		byValue[value-1] = each
	}
	return byValue
}
