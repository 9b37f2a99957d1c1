package exported

import "fmt"

// The node below the root that has this value.
func nodeIn(root *TreeNode, value int) *TreeNode {
	for waiting := []*TreeNode{root}; len(waiting) > 0; waiting = waiting[1:] {
		if node := waiting[0]; node != nil {
			if int(node.Val) == value {
				return node
			}
			waiting = append(waiting, node.Left, node.Right)
		}
	}
	return nil
}

func valueText(node *TreeNode) string {
	if node == nil {
		return "null"
	}
	return fmt.Sprint(node.Val)
}
