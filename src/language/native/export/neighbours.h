void add_neighbour(NODE* node, NODE* other) {
    node->neighbors = realloc(node->neighbors, (node->numNeighbors + 1) * sizeof other);
    node->neighbors[node->numNeighbors++] = other;
}

size_t count_neighbours(const NODE* node) { return node->numNeighbors; }
