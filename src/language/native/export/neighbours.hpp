void add_neighbour(NODE* node, NODE* other) { node->neighbors.push_back(other); }

size_t count_neighbours(const NODE* node) { return node->neighbors.size(); }
