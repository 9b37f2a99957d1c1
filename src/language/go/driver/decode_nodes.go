package driver

import "strconv"

// The nodes that were built for the arguments. It is nil unless the answer must be a copy.
var inputNodes map[node]bool

// Builds the nodes of one list, tree or graph, and returns the first.
func (r *request) nodes(l *layout) node {
	var nodes []node
	r.eat('[')
	switch l.kind {
	case "list":
		nodes = r.listNodes(l)
	case "graph":
		nodes = r.graphNodes(l)
	case "random_list":
		nodes = r.randomNodes(l)
	default:
		nodes = r.treeNodes(l)
	}
	if len(nodes) == 0 {
		return nil
	}
	if inputNodes != nil {
		for _, built := range nodes {
			inputNodes[built] = true
		}
	}
	return nodes[0]
}

func (r *request) eatNull() bool {
	if r.bytes[r.at] != 'n' {
		return false
	}
	r.at += len("null")
	return true
}

// Makes a node the next of the last one in the chain, and adds it to the chain.
func (l *layout) extend(chain []node, next node) []node {
	if len(chain) > 0 {
		*l.link(chain[len(chain)-1], nextLink) = next
	}
	return append(chain, next)
}

func (r *request) listNodes(l *layout) (nodes []node) {
	for r.hasItem() {
		if r.bytes[r.at] == '"' {
			// The marker "@2" closes a cycle.
			target, _ := strconv.Atoi(r.text()[1:])
			nodes = l.extend(nodes, nodes[target])
		} else {
			nodes = l.extend(nodes, l.newNode(r.integer()))
		}
	}
	return nodes
}

func (r *request) treeNodes(l *layout) (nodes []node) {
	for at := 0; r.hasItem(); at++ {
		if r.eatNull() {
			continue
		}
		child := l.newNode(r.integer())
		// After the root, the items come in pairs: the children of node 0, of node 1 and so on.
		if at > 0 {
			*l.link(nodes[(at-1)/2], (at-1)%2) = child
		}
		nodes = append(nodes, child)
	}
	return nodes
}

func (r *request) graphNodes(l *layout) (nodes []node) {
	var rows [][]int
	for r.hasItem() {
		r.eat('[')
		rows = append(rows, readRow[int](r))
		nodes = append(nodes, l.newNode(int64(len(rows))))
	}
	for at, row := range rows {
		neighbours := make([]node, len(row))
		for place, value := range row {
			neighbours[place] = nodes[value-1]
		}
		*l.neighbours(nodes[at]) = neighbours
	}
	return nodes
}

func (r *request) randomNodes(l *layout) (nodes []node) {
	// The index that each node's random pointer leads to, or -1.
	var targets []int64
	for r.hasItem() {
		r.eat('[')
		nodes = l.extend(nodes, l.newNode(r.integer()))
		r.eat(',')
		if r.eatNull() {
			targets = append(targets, -1)
		} else {
			targets = append(targets, r.integer())
		}
		r.eat(']')
	}
	for at, target := range targets {
		if target >= 0 {
			*l.link(nodes[at], randomLink) = nodes[target]
		}
	}
	return nodes
}
