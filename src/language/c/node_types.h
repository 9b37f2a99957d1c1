/* Describes a struct to nodes.h. It may be the judge's or the solution's own. The glue has one of
 * the macros at the end for each of the problem's node types. */
#ifndef GRIDJUDGE_NODE_TYPES_H
#define GRIDJUDGE_NODE_TYPES_H

#include "values.h"

/* In the statements `prepare` and `look`, the struct is `node`. */
#define GRIDJUDGE_DESCRIBE(shape, Node, prepare, look)                                             \
    static void *shape##_make(int value, size_t neighbour_count) {                                 \
        Node *node = gridjudge_input_block(sizeof *node);                                          \
        node->val = value;                                                                         \
        prepare;                                                                                   \
        return node;                                                                               \
    }                                                                                              \
    static void shape##_look(void *address, struct gridjudge_fields *fields) {                     \
        Node *node = address;                                                                      \
        fields->value = node->val;                                                                 \
        look;                                                                                      \
    }                                                                                              \
    __attribute__((constructor)) static void shape##_describe(void) {                              \
        gridjudge_node_types[shape] =                                                              \
            (struct gridjudge_node_type){shape, sizeof(Node), shape##_make, shape##_look};         \
    }

#define GRIDJUDGE_LINK(at, field) fields->links[at] = (void **)&node->field

#define GRIDJUDGE_LIST_TYPE(Node)                                                                  \
    GRIDJUDGE_DESCRIBE(GRIDJUDGE_LIST, Node, , GRIDJUDGE_LINK(0, next))

#define GRIDJUDGE_TREE_TYPE(Node)                                                                  \
    GRIDJUDGE_DESCRIBE(GRIDJUDGE_TREE, Node, , GRIDJUDGE_LINK(0, left); GRIDJUDGE_LINK(1, right))

#define GRIDJUDGE_RANDOM_LIST_TYPE(Node)                                                           \
    GRIDJUDGE_DESCRIBE(GRIDJUDGE_RANDOM_LIST, Node, ,                                              \
                       GRIDJUDGE_LINK(0, next); GRIDJUDGE_LINK(1, random))

#define GRIDJUDGE_GRAPH_TYPE(Node)                                                                 \
    GRIDJUDGE_DESCRIBE(GRIDJUDGE_GRAPH, Node,                                                      \
                       node->numNeighbors = (int)neighbour_count;                                  \
                       node->neighbors = gridjudge_input_block(neighbour_count * sizeof node),     \
                       fields->neighbour_count = node->numNeighbors;                               \
                       fields->neighbours = (void **)node->neighbors)

#endif
