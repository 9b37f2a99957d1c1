/* Values as LeetCode passes them in C.
 *
 * A value of rank N has N + 1 parts: the data, its length, the lengths of its items, the lengths
 * of their items, and so on. `parts` holds the address of each. */
#ifndef GRIDJUDGE_VALUES_H
#define GRIDJUDGE_VALUES_H

#include "nodes.h"

enum gridjudge_leaf {
    GRIDJUDGE_INT,
    GRIDJUDGE_LONG,
    GRIDJUDGE_UINT32,
    GRIDJUDGE_DOUBLE,
    GRIDJUDGE_BOOL,
    GRIDJUDGE_CHAR,
    GRIDJUDGE_STRING,
    /* A char whose rows have a NUL after them. */
    GRIDJUDGE_TERMINATED_CHAR,
    /* A codec's string, which may be NULL. */
    GRIDJUDGE_ENCODED,
    /* A result that is one node of a tree. */
    GRIDJUDGE_IN_TREE,
    /* This plus a `gridjudge_shape` is a whole list, tree or graph. */
    GRIDJUDGE_NODES
};

/* By their shapes. node_types.h fills in those that the problem has. */
extern struct gridjudge_node_type gridjudge_node_types[];
/* Zeroed memory for a part of a node that is an argument. */
void *gridjudge_input_block(size_t size);

/* Each array is an allocation of its exact size, so that a step outside it is caught. None is
 * freed: the solution may have freed it, kept it or returned it. */
void gridjudge_read(enum gridjudge_leaf leaf, int rank, void *const *parts);
void gridjudge_write(enum gridjudge_leaf leaf, int rank, void *const *parts);

#endif
