package exported

import "fmt"

func treeOf(text string) (root *TreeNode) {
	// The pointers that the next words are for.
	places := []**TreeNode{&root}
	for at, word := range wordsOf(text) {
		if word != "null" {
			node := &TreeNode{}
			fmt.Sscan(word, &node.Val)
			*places[at] = node
			places = append(places, &node.Left, &node.Right)
		}
	}
	return root
}

// In the text of a tree, @2 stands for node 2 again, counted from 0.
func treeText(root *TreeNode) string {
	var items []string
	numbers := map[*TreeNode]int{}
	for waiting := []*TreeNode{root}; len(waiting) > 0; waiting = waiting[1:] {
		node := waiting[0]
		if number, isKnown := numbers[node]; isKnown {
			items = append(items, fmt.Sprint("@", number))
		} else if node == nil {
			items = append(items, "null")
		} else {
			count := len(numbers)
			numbers[node] = count
			items = append(items, fmt.Sprint(node.Val))
			waiting = append(waiting, node.Left, node.Right)
		}
	}
	for len(items) > 0 && items[len(items)-1] == "null" {
		items = items[:len(items)-1]
	}
	return bracketed(items)
}
