package exported

import "fmt"

func randomListOf(text string) *Node {
	// Each node has three words: its value, its random pointer and the closing bracket.
	words := wordsOf(text)
	nodes := make([]*Node, len(words)/3+1)
	for at := len(nodes) - 2; at >= 0; at-- {
		nodes[at] = &Node{Next: nodes[at+1]}
		fmt.Sscan(words[3*at], &nodes[at].Val)
	}
	for at, node := range nodes[:len(nodes)-1] {
		var target int
		if _, err := fmt.Sscan(words[3*at+1], &target); err == nil {
			node.Random = nodes[target]
		}
	}
	return nodes[0]
}

// In the text of a list, @2 stands for node 2 again, counted from 0.
func randomListText(head *Node) string {
	var nodes []*Node
	numbers := map[*Node]string{nil: "null"}
	end := head
	for ; numbers[end] == ""; end = end.Next {
		numbers[end] = fmt.Sprint(len(nodes))
		nodes = append(nodes, end)
	}
	var items []string
	for _, node := range nodes {
		random, isInChain := numbers[node.Random]
		if !isInChain {
			random = "outside"
		}
		items = append(items, bracketed([]string{fmt.Sprint(node.Val), random}))
	}
	if end != nil {
		items = append(items, "@"+numbers[end])
	}
	return bracketed(items)
}
