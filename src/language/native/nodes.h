/* Lists, trees and graphs, for C and C++ alike. The glue describes the solution's type of node, so
 * nothing here depends on its layout. No function is recursive. */
#ifndef GRIDJUDGE_NODES_H
#define GRIDJUDGE_NODES_H

#include "driver.h"
#ifdef __cplusplus
extern "C" {
#endif

enum gridjudge_shape { GRIDJUDGE_LIST, GRIDJUDGE_TREE, GRIDJUDGE_GRAPH, GRIDJUDGE_RANDOM_LIST };

/* What one node holds. */
struct gridjudge_fields {
    long long value;
    /* The addresses of `next` and `random`, or of `left` and `right`. */
    void **links[2];
    /* A graph's node has these instead. */
    void **neighbours;
    long long neighbour_count;
};

struct gridjudge_node_type {
    enum gridjudge_shape shape;
    size_t size;
    /* Gives a node whose pointers are all null, after passing its memory to `gridjudge_own`. */
    void *(*make)(int value, size_t neighbour_count);
    void (*look)(void *node, struct gridjudge_fields *fields);
};

/* inputs.c */
/* Forgets the nodes of the last request. */
void gridjudge_begin_nodes(void);
/* Notes that `block` was made for an argument, and that `destroy` would free it. */
void gridjudge_own(void *block, void (*destroy)(void *));
/* Frees each block of this request's arguments that the solution has not freed. */
void gridjudge_free_inputs(void);
/* What has become of an address in this request. Once it is freed, it may be a new node's. */
enum gridjudge_origin { GRIDJUDGE_NO_INPUT, GRIDJUDGE_INPUT, GRIDJUDGE_FREED_INPUT };
enum gridjudge_origin gridjudge_origin_of(const void *block);

/* read_nodes.c */
void *gridjudge_read_nodes(const struct gridjudge_node_type *type);
/* Reads a value, and gives the node that has it in the tree which has just been read. */
void *gridjudge_read_node_in(const struct gridjudge_node_type *type, const void *root);

/* write_nodes.c */
/* What the nodes are that are written next: an answer, one that must be a copy, or what it is a
 * copy of. Each request starts with the first. */
enum gridjudge_role { GRIDJUDGE_ANSWER, GRIDJUDGE_COPY, GRIDJUDGE_ORIGINAL };
extern enum gridjudge_role gridjudge_nodes_role;
/* These end the worker at a pointer that leads to no node. */
void gridjudge_write_nodes(const struct gridjudge_node_type *type, const void *first);
void gridjudge_write_node_value(const struct gridjudge_node_type *type, const void *node);

#ifdef __cplusplus
}
#endif
#endif
