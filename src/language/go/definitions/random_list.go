package definitions

type Node struct {
	Val    int
	Next   *Node
	Random *Node
}
