#include "pointers.h"

#include <sanitizer/asan_interface.h>
#include <stdint.h>

#include "fill.h"

/* What GCC and clang fill unset variables with, and how AddressSanitizer marks freed memory. */
enum { GCC_PATTERN = 0xfe, CLANG_PATTERN = 0xaa, FREED = 0xfd };

const void *gridjudge_stack_top;

bool gridjudge_is_local(const void *pointer) {
    const uintptr_t largest_frames = 8 << 20;
    return (uintptr_t)gridjudge_stack_top - (uintptr_t)pointer < largest_frames;
}

static bool is_unset(const void *pointer) {
    uintptr_t byte = (uintptr_t)pointer & 0xff;
    bool is_fill = byte == GRIDJUDGE_USUAL_BYTE || byte == GCC_PATTERN || byte == CLANG_PATTERN;
    return is_fill && (uintptr_t)pointer == byte * (UINTPTR_MAX / 0xff);
}

/* For an address that no program can have, this is itself a bad access. */
static bool is_freed(const void *pointer) {
    size_t scale, offset;
    __asan_get_shadow_mapping(&scale, &offset);
    return *(const unsigned char *)(((uintptr_t)pointer >> scale) + offset) == FREED;
}

const char *gridjudge_fault_of(const void *pointer, size_t size) {
    if (size == 0) return NULL;
    if (!pointer) return "is null";
    if (is_unset(pointer)) return "was never set";
    if (gridjudge_is_local(pointer)) {
        return "points to a local variable, which ended with its function";
    }
    const void *forbidden = __asan_region_is_poisoned((void *)pointer, size);
    if (!forbidden) return NULL;
    if (forbidden != pointer) return "points to a block that is too small";
    return is_freed(pointer) ? GRIDJUDGE_WAS_FREED : "is a wild pointer";
}
