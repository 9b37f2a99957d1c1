NODE* graph_of(const char* text) {
    Seen made = {NULL, 0, NULL, 0};
    for (const char* row = strchr(text + 1, '['); row; row = strchr(row + 1, '[')) {
        NODE* node = NEW_NODE(NODE, made.count + 1);
        node->val = made.count + 1;
        add_seen(&made, node);
    }
    for (size_t at = 0; at < made.count; at++) {
        text = strchr(text + 1, '[') + 1;
        while (*text != ']') {
            NODE* other = (NODE*)made.nodes[next_item(&text).number - 1];
            add_neighbour((NODE*)made.nodes[at], other);
        }
    }
    NODE* first = made.count > 0 ? (NODE*)made.nodes[0] : NULL;
    forget_seen(&made);
    return first;
}

// A graph has a notation only if it starts at 1 and its nodes hold 1 to n. Any other gets a list of
// its values.
void print_graph(const NODE* first, const char* after) {
    Seen seen = {NULL, 0, NULL, 0};
    if (first) add_seen(&seen, first);
    for (size_t at = 0; at < seen.count; at++) {
        const NODE* node = (const NODE*)seen.nodes[at];
        for (size_t edge = 0; edge < count_neighbours(node); edge++) {
            const NODE* other = node->neighbors[edge];
            if (other && number_of(&seen, other) < 0) add_seen(&seen, other);
        }
    }
    const NODE** by_value = (const NODE**)calloc(seen.count + 1, sizeof first);
    size_t placed = 0;
    for (; placed < seen.count && first->val == 1; placed++) {
        const NODE* node = (const NODE*)seen.nodes[placed];
        if (node->val < 1 || (size_t)node->val > seen.count || by_value[node->val]) break;
        by_value[node->val] = node;
    }
    if (placed < seen.count) {
        printf("\"values");
        for (size_t at = 0; at < seen.count; at++) {
            printf(" %lld", (long long)((const NODE*)seen.nodes[at])->val);
        }
        printf("\"%s", after);
    } else {
        printf("[");
        for (size_t value = 1; value <= seen.count; value++) {
            printf(value > 1 ? ",[" : "[");
            for (size_t edge = 0; edge < count_neighbours(by_value[value]); edge++) {
                const NODE* other = by_value[value]->neighbors[edge];
                if (edge > 0) printf(",");
                other ? printf("%lld", (long long)other->val) : printf("null");
            }
            printf("]");
        }
        printf("]%s", after);
    }
    free(by_value);
    forget_seen(&seen);
}
