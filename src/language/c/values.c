#include "values.h"

#include <sanitizer/asan_interface.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "pointers.h"

enum { MAX_PARTS = 9 };

/* LeetCode hands whatever an encoder returns to the decoder, NULL too. That travels as one NUL,
 * which no string of C holds. */
static const char null_string[1] = {0};

struct gridjudge_node_type gridjudge_node_types[GRIDJUDGE_RANDOM_LIST + 1];

void gridjudge_answer(void) { gridjudge_handle(); }

void *gridjudge_input_block(size_t size) {
    void *block = calloc(1, size);
    gridjudge_own(block, free);
    return block;
}

/* The size of an item of one part of an array. Part 1, the array's own length, has no items. */
static size_t item_size(enum gridjudge_leaf leaf, int rank, int part) {
    if (part == 2) return sizeof(int);
    bool is_pointer = leaf == GRIDJUDGE_STRING || leaf >= GRIDJUDGE_NODES;
    if (part > 2 || rank > 1 || is_pointer) return sizeof(void *);
    if (leaf == GRIDJUDGE_LONG || leaf == GRIDJUDGE_DOUBLE) return sizeof(long long);
    return leaf == GRIDJUDGE_INT || leaf == GRIDJUDGE_UINT32 ? sizeof(int) : 1;
}

/* Calls `visit` on each item of an array. */
static void each_item(enum gridjudge_leaf leaf, int rank, void *const *parts,
                      void (*visit)(enum gridjudge_leaf, int, void *const *)) {
    void *item[MAX_PARTS];
    for (size_t at = 0; at < (size_t)*(int *)parts[1]; at++) {
        item[0] = *(char **)parts[0] + at * item_size(leaf, rank, 0);
        for (int part = 2; part <= rank; part++) {
            item[part - 1] = *(char **)parts[part] + at * item_size(leaf, rank, part);
        }
        visit(leaf, rank - 1, item);
    }
}

static char *read_string(bool may_be_null) {
    size_t length;
    const char *bytes = gridjudge_read_string(&length);
    if (may_be_null && length > 0 && *bytes == *null_string) return NULL;
    return memcpy(calloc(length + 1, 1), bytes, length);
}

void gridjudge_read(enum gridjudge_leaf leaf, int rank, void *const *parts) {
    if (rank > 0) {
        int count = gridjudge_open();
        *(int *)parts[1] = count;
        size_t length = (size_t)count;
        size_t terminator = rank == 1 && leaf == GRIDJUDGE_TERMINATED_CHAR;
        for (int part = 0; part <= rank; part++) {
            if (part == 1) continue;
            *(void **)parts[part] = calloc(length + terminator, item_size(leaf, rank, part));
        }
        each_item(leaf, rank, parts, gridjudge_read);
        gridjudge_close();
        return;
    }
    if (leaf >= GRIDJUDGE_NODES) {
        *(void **)*parts = gridjudge_read_nodes(&gridjudge_node_types[leaf - GRIDJUDGE_NODES]);
        return;
    }
    switch (leaf) {
    case GRIDJUDGE_UINT32: *(uint32_t *)*parts = (uint32_t)gridjudge_read_long(); break;
    case GRIDJUDGE_INT: *(int *)*parts = (int)gridjudge_read_long(); break;
    case GRIDJUDGE_LONG: *(long long *)*parts = gridjudge_read_long(); break;
    case GRIDJUDGE_DOUBLE: *(double *)*parts = gridjudge_read_double(); break;
    case GRIDJUDGE_BOOL: *(bool *)*parts = gridjudge_read_bool(); break;
    case GRIDJUDGE_STRING: *(char **)*parts = read_string(false); break;
    case GRIDJUDGE_ENCODED: *(char **)*parts = read_string(true); break;
    default: *(char *)*parts = gridjudge_read_char();
    }
}

/* Ends the worker unless `count` items lie at `start`. */
static void check(void *start, size_t count, size_t size, const char *what) {
    if (count == 0) return;
    if (!start) gridjudge_die("The answer cannot be read: %s is NULL.", what);
    if (gridjudge_is_local(start)) {
        gridjudge_die("The answer cannot be read: %s is a local variable, which ended with its "
                      "function. Allocate it with malloc.", what);
    }
    if (__asan_region_is_poisoned(start, 1)) {
        gridjudge_die("The answer cannot be read: %s was freed, or is a wild pointer.", what);
    }
    if (__asan_region_is_poisoned(start, count * size)) {
        gridjudge_die("The answer cannot be read: %s is shorter than the %zu items that its size "
                      "says.", what, count);
    }
}

static void write_string(char *string) {
    size_t length = 0;
    check(string, 1, 1, "a string");
    while (string[length]) {
        length++;
        if (__asan_address_is_poisoned(string + length)) {
            gridjudge_die("The answer cannot be read: a string has no NUL at its end.");
        }
    }
    gridjudge_write_string(string, length);
}

static void write_encoded(char *string) {
    if (string) {
        write_string(string);
    } else {
        gridjudge_write_string(null_string, sizeof null_string);
    }
}

static void write_value(enum gridjudge_leaf leaf, int rank, void *const *parts) {
    if (rank > 0) {
        int length = *(int *)parts[1];
        if (length < 0) gridjudge_die("The answer cannot be read: it has a size of %d.", length);
        for (int part = 0; part <= rank; part++) {
            if (part == 1) continue;
            check(*(void **)parts[part], (size_t)length, item_size(leaf, rank, part),
                  part == 0 ? "an array" : "the array of column sizes");
        }
        gridjudge_write_open();
        each_item(leaf, rank, parts, write_value);
        gridjudge_write_close();
        return;
    }
    if (leaf >= GRIDJUDGE_NODES) {
        gridjudge_write_nodes(&gridjudge_node_types[leaf - GRIDJUDGE_NODES], *(void **)*parts);
        return;
    }
    switch (leaf) {
    case GRIDJUDGE_UINT32: gridjudge_write_long(*(uint32_t *)*parts); break;
    case GRIDJUDGE_INT: gridjudge_write_long(*(int *)*parts); break;
    case GRIDJUDGE_LONG: gridjudge_write_long(*(long long *)*parts); break;
    case GRIDJUDGE_DOUBLE: gridjudge_write_double(*(double *)*parts); break;
    case GRIDJUDGE_BOOL: gridjudge_write_bool(*(char *)*parts != 0); break;
    case GRIDJUDGE_STRING: write_string(*(char **)*parts); break;
    case GRIDJUDGE_ENCODED: write_encoded(*(char **)*parts); break;
    case GRIDJUDGE_IN_TREE:
        gridjudge_write_node_value(&gridjudge_node_types[GRIDJUDGE_TREE], *(void **)*parts);
        break;
    default: gridjudge_write_string(*parts, 1);
    }
}

void gridjudge_write(enum gridjudge_leaf leaf, int rank, void *const *parts) {
    gridjudge_fault_means = "The answer cannot be read: it holds a wild pointer.";
    write_value(leaf, rank, parts);
    gridjudge_fault_means = NULL;
}
