/* Values as LeetCode passes them in C.
 *
 * A value of rank N has N + 1 parts: the data, its length, the lengths of its items, the lengths
 * of their items, and so on. `parts` holds the address of each. */
#ifndef GRIDJUDGE_VALUES_H
#define GRIDJUDGE_VALUES_H

#include "driver.h"

enum gridjudge_leaf {
    GRIDJUDGE_INT,
    GRIDJUDGE_LONG,
    GRIDJUDGE_DOUBLE,
    GRIDJUDGE_BOOL,
    GRIDJUDGE_CHAR,
    GRIDJUDGE_STRING,
    /* A char whose rows have a NUL after them. */
    GRIDJUDGE_TERMINATED_CHAR
};

/* Each array is an allocation of its exact size, so that a step outside it is caught. None is
 * freed: the solution may have freed it, kept it or returned it. */
void gridjudge_read(enum gridjudge_leaf leaf, int rank, void *const *parts);
void gridjudge_write(enum gridjudge_leaf leaf, int rank, void *const *parts);

#endif
