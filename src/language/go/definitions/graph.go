package definitions

type Node struct {
	Val       int
	Neighbors []*Node
}
