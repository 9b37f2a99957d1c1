// What follows builds nodes from LeetCode's notation, and prints them in it. A node that is met a
// second time is written "@K", where K counts the nodes from 0.

typedef struct {
    long long number;
    // It is '0' for a number, 'n' for null, '@' for a node that came before, and 0 at the end.
    char kind;
} Item;

// Moves `text` past its next item, whatever brackets and commas stand before that.
Item next_item(const char** text) {
    *text += strspn(*text, "[],");
    Item item = {0, **text};
    if (item.kind == 'n') {
        *text += strlen("null");
    } else if (item.kind) {
        char* end;
        item.number = strtoll(*text + (item.kind == '@'), &end, 10);
        if (item.kind != '@') item.kind = '0';
        *text = end;
    }
    return item;
}

// The nodes that have been met, in order, and a hash table of their numbers plus one.
typedef struct {
    const void** nodes;
    size_t count;
    size_t* slots;
    size_t slot_count;
} Seen;

size_t* slot_of(const Seen* seen, const void* node) {
    size_t at = (size_t)node * 0x9e3779b97f4a7c15 >> 32;
    for (;; at++) {
        size_t* slot = &seen->slots[at % seen->slot_count];
        if (*slot == 0 || seen->nodes[*slot - 1] == node) return slot;
    }
}

// It is -1 for a node that has not been met.
long long number_of(const Seen* seen, const void* node) {
    return seen->count == 0 ? -1 : (long long)*slot_of(seen, node) - 1;
}

void add_seen(Seen* seen, const void* node) {
    if (seen->count == seen->slot_count / 2) {
        seen->slot_count = 2 * seen->slot_count + 16;
        seen->nodes = (const void**)realloc(seen->nodes, seen->slot_count * sizeof node);
        free(seen->slots);
        seen->slots = (size_t*)calloc(seen->slot_count, sizeof(size_t));
        for (size_t at = 0; at < seen->count; at++) *slot_of(seen, seen->nodes[at]) = at + 1;
    }
    size_t* slot = slot_of(seen, node);
    seen->nodes[seen->count++] = node;
    *slot = seen->count;
}

void forget_seen(Seen* seen) {
    free(seen->nodes);
    free(seen->slots);
}
