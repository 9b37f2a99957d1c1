/* Writes nodes in LeetCode's notation, with a marker where that cannot say what a pointer leads
 * to. Every pointer is checked before it is followed. */
#include <stdio.h>
#include <stdlib.h>

#include "nodes.h"
#include "numbering.h"
#include "pointers.h"

enum gridjudge_role gridjudge_nodes_role;

/* The type of the value that is being written, and the nodes of it that have been met. */
static const struct gridjudge_node_type *type;
static struct gridjudge_numbering met;

static struct gridjudge_fields fields_of(const void *node) {
    struct gridjudge_fields fields = {0};
    type->look((void *)node, &fields);
    return fields;
}

/* Ends the worker over the `field` of the node `holder`, or without one over the first pointer. */
__attribute__((noreturn)) static void blame(const void *holder, const char *field,
                                            const char *fault) {
    const char *opening = gridjudge_nodes_role == GRIDJUDGE_ORIGINAL
                              ? "The input was not left as it was"
                              : "The answer cannot be read";
    if (!holder) gridjudge_die("%s: the pointer to its first node %s.", opening, fault);
    gridjudge_die("%s: %s of node %lld %s.", opening, field, fields_of(holder).value, fault);
}

/* Ends the worker unless `node`, which is the `field` of `holder`, is a node. */
static void check(const void *node, const void *holder, const char *field) {
    const char *fault = gridjudge_fault_of(node, type->size);
    if (gridjudge_nodes_role == GRIDJUDGE_ORIGINAL &&
        gridjudge_origin_of(node) == GRIDJUDGE_FREED_INPUT) {
        fault = GRIDJUDGE_WAS_FREED;
    }
    if (fault) blame(holder, field, fault);
}

static void meet(const void *node, const void *holder, const char *field) {
    check(node, holder, field);
    gridjudge_add_number(&met, node);
}

/* Whether `node` is an argument's, in an answer that must be a copy. */
static bool is_borrowed(const void *node) {
    return gridjudge_nodes_role == GRIDJUDGE_COPY && gridjudge_origin_of(node) == GRIDJUDGE_INPUT;
}

static bool needs_marker(const void *node) {
    return is_borrowed(node) || gridjudge_number_of(&met, node) >= 0;
}

static void write_marker(const void *node) {
    char text[24];
    int length = is_borrowed(node)
                     ? snprintf(text, sizeof text, "input")
                     : snprintf(text, sizeof text, "@%ld", gridjudge_number_of(&met, node));
    gridjudge_write_string(text, (size_t)length);
}

static void write_random_pair(const void *node) {
    struct gridjudge_fields fields = fields_of(node);
    const void *target = *fields.links[1];
    long number = gridjudge_number_of(&met, target);
    gridjudge_write_open();
    gridjudge_write_long(fields.value);
    if (!target) {
        gridjudge_write_null();
    } else if (number >= 0) {
        gridjudge_write_long(number);
    } else if (is_borrowed(target)) {
        write_marker(target);
    } else {
        check(target, node, "`random`");
        gridjudge_write_string("outside", sizeof "outside" - 1);
    }
    gridjudge_write_close();
}

/* Writes a list, with or without random pointers. */
static void write_list(const void *node) {
    const void *previous = NULL;
    while (node && !needs_marker(node)) {
        meet(node, previous, "`next`");
        previous = node;
        node = *fields_of(node).links[0];
    }
    gridjudge_write_open();
    for (size_t at = 0; at < met.count; at++) {
        if (type->shape == GRIDJUDGE_RANDOM_LIST) {
            write_random_pair(met.addresses[at]);
        } else {
            gridjudge_write_long(fields_of(met.addresses[at]).value);
        }
    }
    if (node) write_marker(node);
    gridjudge_write_close();
}

static void write_tree_item(const void *node, const void *parent, const char *field) {
    if (needs_marker(node)) {
        write_marker(node);
    } else {
        meet(node, parent, field);
        gridjudge_write_long(fields_of(node).value);
    }
}

static void write_tree(const void *root) {
    /* Nulls are held back until something follows them. */
    size_t nulls = 0;
    gridjudge_write_open();
    if (root) write_tree_item(root, NULL, NULL);
    for (size_t at = 0; at < met.count; at++) {
        const void *parent = met.addresses[at];
        struct gridjudge_fields fields = fields_of(parent);
        for (int side = 0; side < 2; side++) {
            if (!*fields.links[side]) {
                nulls++;
                continue;
            }
            for (; nulls > 0; nulls--) gridjudge_write_null();
            write_tree_item(*fields.links[side], parent, side == 0 ? "`left`" : "`right`");
        }
    }
    gridjudge_write_close();
}

/* The fields of a graph's node, whose array of neighbours can be read. */
static struct gridjudge_fields checked_fields_of(const void *node) {
    struct gridjudge_fields fields = fields_of(node);
    long long count = fields.neighbour_count;
    if (count < 0) blame(node, "the number of neighbours", "is negative, or was never set");
    const char *fault = gridjudge_fault_of(fields.neighbours, (size_t)count * sizeof(void *));
    if (fault) blame(node, "`neighbors`", fault);
    return fields;
}

/* Meets the nodes that can be reached, breadth first. It gives up at one that is borrowed. */
static bool meet_graph(const void *first) {
    if (is_borrowed(first)) return false;
    if (first) meet(first, NULL, NULL);
    for (size_t at = 0; at < met.count; at++) {
        const void *node = met.addresses[at];
        struct gridjudge_fields fields = checked_fields_of(node);
        for (long long edge = 0; edge < fields.neighbour_count; edge++) {
            const void *neighbour = fields.neighbours[edge];
            if (!neighbour || gridjudge_number_of(&met, neighbour) >= 0) continue;
            if (is_borrowed(neighbour)) return false;
            meet(neighbour, node, "a neighbour");
        }
    }
    return true;
}

/* Puts each node at its value less one, if the first has 1 and the others 2 to n, once each. */
static bool order_by_value(const void **ordered) {
    for (size_t at = 0; at < met.count; at++) {
        size_t place = (size_t)fields_of(met.addresses[at]).value - 1;
        if (place >= met.count || ordered[place] || (at == 0 && place != 0)) return false;
        ordered[place] = met.addresses[at];
    }
    return true;
}

static void write_values_marker(void) {
    size_t size = sizeof "values" + met.count * sizeof " -9223372036854775808";
    char *text = malloc(size);
    size_t length = (size_t)snprintf(text, size, "values");
    for (size_t at = 0; at < met.count; at++) {
        long long value = fields_of(met.addresses[at]).value;
        length += (size_t)snprintf(text + length, size - length, " %lld", value);
    }
    gridjudge_write_string(text, length);
    free(text);
}

static void write_neighbours(const void *node) {
    struct gridjudge_fields fields = fields_of(node);
    gridjudge_write_open();
    for (long long edge = 0; edge < fields.neighbour_count; edge++) {
        if (fields.neighbours[edge]) {
            gridjudge_write_long(fields_of(fields.neighbours[edge]).value);
        } else {
            gridjudge_write_null();
        }
    }
    gridjudge_write_close();
}

static void write_graph(const void *first) {
    if (!meet_graph(first)) {
        gridjudge_write_string("input", sizeof "input" - 1);
        return;
    }
    const void **ordered = calloc(met.count, sizeof *ordered);
    if (order_by_value(ordered)) {
        gridjudge_write_open();
        for (size_t at = 0; at < met.count; at++) write_neighbours(ordered[at]);
        gridjudge_write_close();
    } else {
        write_values_marker();
    }
    free(ordered);
}

static void write_value(const void *node) {
    if (node) {
        check(node, NULL, NULL);
        gridjudge_write_long(fields_of(node).value);
    } else {
        gridjudge_write_null();
    }
}

/* Calls `write`, during which a bad access is the fault of the solution's pointers. */
static void write_guarded(const struct gridjudge_node_type *node_type, const void *first,
                          void (*write)(const void *)) {
    const char *meant = gridjudge_fault_means;
    gridjudge_fault_means = gridjudge_nodes_role == GRIDJUDGE_ORIGINAL
                                ? "The input was not left as it was: it holds a wild pointer."
                                : "The answer cannot be read: it holds a wild pointer.";
    type = node_type;
    gridjudge_clear_numbers(&met);
    write(first);
    gridjudge_fault_means = meant;
}

void gridjudge_write_nodes(const struct gridjudge_node_type *node_type, const void *first) {
    static void (*const writers[])(const void *) = {
        [GRIDJUDGE_LIST] = write_list,
        [GRIDJUDGE_TREE] = write_tree,
        [GRIDJUDGE_GRAPH] = write_graph,
        [GRIDJUDGE_RANDOM_LIST] = write_list,
    };
    write_guarded(node_type, first, writers[node_type->shape]);
}

void gridjudge_write_node_value(const struct gridjudge_node_type *node_type, const void *node) {
    write_guarded(node_type, node, write_value);
}
