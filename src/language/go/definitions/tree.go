package definitions

type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}
