package exported

import "fmt"

// In the text of a list, @2 stands for node 2 again, counted from 0.
func listOf(text string) *ListNode {
	nodes := []*ListNode{{}}
	for _, word := range wordsOf(text) {
		node := &ListNode{}
		if word[0] == '@' {
			var number int
			fmt.Sscan(word[1:], &number)
			node = nodes[number+1]
		} else {
			fmt.Sscan(word, &node.Val)
		}
		nodes[len(nodes)-1].Next = node
		nodes = append(nodes, node)
	}
	return nodes[0].Next
}

func listText(head *ListNode) string {
	var items []string
	numbers := map[*ListNode]int{}
	for node := head; node != nil; node = node.Next {
		if number, isKnown := numbers[node]; isKnown {
			return bracketed(append(items, fmt.Sprint("@", number)))
		}
		numbers[node] = len(items)
		items = append(items, fmt.Sprint(node.Val))
	}
	return bracketed(items)
}
