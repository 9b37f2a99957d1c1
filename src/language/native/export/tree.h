NODE* tree_of(const char* text) {
    Seen made = {NULL, 0, NULL, 0};
    NODE* root = NULL;
    size_t at = 0;
    for (Item item = next_item(&text); item.kind; item = next_item(&text), at++) {
        if (item.kind == 'n') continue;
        NODE* node = NEW_NODE(NODE, item.number);
        node->val = item.number;
        node->left = node->right = NULL;
        if (at == 0) {
            root = node;
        } else {
            // After the root, each node in turn has two items for its children.
            NODE* parent = (NODE*)made.nodes[(at - 1) / 2];
            *(at % 2 == 1 ? &parent->left : &parent->right) = node;
        }
        add_seen(&made, node);
    }
    forget_seen(&made);
    return root;
}

// The node below `root` that has `value`.
NODE* node_in(NODE* root, long long value) {
    Seen queue = {NULL, 0, NULL, 0};
    NODE* node = root;
    for (size_t at = 0; node->val != value; node = (NODE*)queue.nodes[at++]) {
        if (node->left) add_seen(&queue, node->left);
        if (node->right) add_seen(&queue, node->right);
    }
    forget_seen(&queue);
    return node;
}

void print_node(const NODE* node, const char* after) {
    if (node) {
        printf("%lld%s", (long long)node->val, after);
    } else {
        printf("null%s", after);
    }
}

void print_tree(const NODE* root, const char* after) {
    Seen seen = {NULL, 0, NULL, 0};
    // Nulls are held back until something follows them.
    size_t nulls = 0;
    printf("[");
    if (root) {
        print_node(root, "");
        add_seen(&seen, root);
    }
    for (size_t at = 0; at < 2 * seen.count; at++) {
        const NODE* parent = (const NODE*)seen.nodes[at / 2];
        const NODE* child = at % 2 == 0 ? parent->left : parent->right;
        if (!child) {
            nulls++;
            continue;
        }
        for (; nulls > 0; nulls--) printf(",null");
        if (number_of(&seen, child) >= 0) {
            printf(",\"@%lld\"", number_of(&seen, child));
        } else {
            printf(",%lld", (long long)child->val);
            add_seen(&seen, child);
        }
    }
    printf("]%s", after);
    forget_seen(&seen);
}
