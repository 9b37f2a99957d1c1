package exported

import "fmt"

func graphOf(text string) *Node {
	nodes := map[string]*Node{}
	nodeWith := func(value string) *Node {
		if nodes[value] == nil {
			nodes[value] = &Node{}
			fmt.Sscan(value, &nodes[value].Val)
		}
		return nodes[value]
	}
	row := 1
	for _, word := range wordsOf(text) {
		if node := nodeWith(fmt.Sprint(row)); word == "" {
			row++
		} else {
			node.Neighbors = append(node.Neighbors, nodeWith(word))
		}
	}
	return nodes["1"]
}

func graphText(first *Node) string {
	var values []int
	byValue := map[int]*Node{}
	isMet := map[*Node]bool{nil: true}
	for waiting := []*Node{first}; len(waiting) > 0; waiting = waiting[1:] {
		if node := waiting[0]; !isMet[node] {
			isMet[node] = true
			values = append(values, int(node.Val))
			byValue[int(node.Val)] = node
			waiting = append(waiting, node.Neighbors...)
		}
	}
	neighborText := func(node *Node) string {
		if node == nil {
			return "null"
		}
		return fmt.Sprint(node.Val)
	}
	var rows []string
	for at := range values {
		if byValue[at+1] == nil || values[0] != 1 {
			return fmt.Sprint("a graph with the values ", values)
		}
		rows = append(rows, arrayText(neighborText)(byValue[at+1].Neighbors))
	}
	return bracketed(rows)
}
