/* Builds the nodes of an argument. Each `read_` function fills `nodes` in the order of the text. */
#include <stdint.h>
#include <stdlib.h>

#include "nodes.h"
#include "numbering.h"

typedef const struct gridjudge_node_type Type;

static struct gridjudge_fields fields_of(Type *type, void *node) {
    struct gridjudge_fields fields = {0};
    type->look(node, &fields);
    return fields;
}

static void *read_node(Type *type) { return type->make((int)gridjudge_read_long(), 0); }

/* Until all nodes are there, a pointer holds the number of its node, counted from 1. */
static void *as_pointer(long long number) { return (void *)(intptr_t)number; }

static void resolve(void **pointer, void **nodes, size_t count) {
    size_t number = (size_t)*pointer;
    if (number > count) gridjudge_misfit();
    if (number > 0) *pointer = nodes[number - 1];
}

static void read_list(Type *type, void **nodes, size_t count) {
    for (size_t at = 0; at < count; at++) {
        if (gridjudge_peek() == '"') {
            size_t length;
            const char *marker = gridjudge_read_string(&length);
            nodes[at] = as_pointer(strtol(marker + 1, NULL, 10) + 1);
            resolve(&nodes[at], nodes, at);
        } else {
            nodes[at] = read_node(type);
        }
        if (at > 0) *fields_of(type, nodes[at - 1]).links[0] = nodes[at];
    }
}

static void read_tree(Type *type, void **nodes, size_t count) {
    size_t made = 0;
    for (size_t at = 0; at < count; at++) {
        if (gridjudge_read_null()) continue;
        void *node = read_node(type);
        if (at > 0) {
            /* After the root, each node in turn has two items for its children. */
            size_t parent = (at - 1) / 2;
            if (parent >= made) gridjudge_misfit();
            *fields_of(type, nodes[parent]).links[(at - 1) % 2] = node;
        }
        nodes[made++] = node;
    }
}

static void read_graph(Type *type, void **nodes, size_t count) {
    for (size_t at = 0; at < count; at++) {
        size_t length = (size_t)gridjudge_open();
        nodes[at] = type->make((int)at + 1, length);
        void **neighbours = fields_of(type, nodes[at]).neighbours;
        for (size_t edge = 0; edge < length; edge++) {
            neighbours[edge] = as_pointer(gridjudge_read_long());
        }
        gridjudge_close();
    }
    for (size_t at = 0; at < count; at++) {
        struct gridjudge_fields fields = fields_of(type, nodes[at]);
        for (long long edge = 0; edge < fields.neighbour_count; edge++) {
            resolve(&fields.neighbours[edge], nodes, count);
        }
    }
}

static void read_random_list(Type *type, void **nodes, size_t count) {
    for (size_t at = 0; at < count; at++) {
        gridjudge_open();
        nodes[at] = read_node(type);
        if (!gridjudge_read_null()) {
            *fields_of(type, nodes[at]).links[1] = as_pointer(gridjudge_read_long() + 1);
        }
        gridjudge_close();
    }
    for (size_t at = 0; at < count; at++) {
        struct gridjudge_fields fields = fields_of(type, nodes[at]);
        *fields.links[0] = at + 1 < count ? nodes[at + 1] : NULL;
        resolve(fields.links[1], nodes, count);
    }
}

void *gridjudge_read_nodes(Type *type) {
    static void **nodes;
    static size_t capacity;
    size_t count = (size_t)gridjudge_open();
    if (count >= capacity) {
        capacity = 2 * count + 1;
        free(nodes);
        nodes = malloc(capacity * sizeof *nodes);
    }
    nodes[0] = NULL;
    switch (type->shape) {
    case GRIDJUDGE_LIST: read_list(type, nodes, count); break;
    case GRIDJUDGE_TREE: read_tree(type, nodes, count); break;
    case GRIDJUDGE_GRAPH: read_graph(type, nodes, count); break;
    case GRIDJUDGE_RANDOM_LIST: read_random_list(type, nodes, count); break;
    }
    gridjudge_close();
    return nodes[0];
}

void *gridjudge_read_node_in(Type *type, const void *root) {
    static struct gridjudge_numbering queue;
    if (gridjudge_read_null()) return NULL;
    long long wanted = gridjudge_read_long();
    gridjudge_clear_numbers(&queue);
    if (root) gridjudge_add_number(&queue, root);
    for (size_t at = 0; at < queue.count; at++) {
        struct gridjudge_fields fields = fields_of(type, queue.addresses[at]);
        if (fields.value == wanted) return queue.addresses[at];
        for (int side = 0; side < 2; side++) {
            if (*fields.links[side]) gridjudge_add_number(&queue, *fields.links[side]);
        }
    }
    gridjudge_misfit();
}
