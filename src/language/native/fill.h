/* Fills memory that the solution has not set, so that reading it gives the same result each time.
 * fill.rs puts these calls into the solution. Each place that gets one is a site, with a number. */
#ifndef GRIDJUDGE_FILL_H
#define GRIDJUDGE_FILL_H

#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif

/* The usual byte is the one that AddressSanitizer puts in small blocks. A bool must be 0 or 1. */
#define GRIDJUDGE_USUAL_BYTE 0xbe
#define GRIDJUDGE_BOOL_BYTE 1
/* The site that stands for all the memory from the heap that has no site of its own. */
#define GRIDJUDGE_OTHER_HEAP 0

/* The sites from the first to the last get another byte. Usually there are none. */
extern struct gridjudge_refill {
    int first, last, byte;
} gridjudge_refill;

/* These are macros, so that they cost nothing where a variable is set before it is read. */
#define gridjudge_fill_byte(site, usual)                                                           \
    ((site) >= gridjudge_refill.first && (site) <= gridjudge_refill.last ? gridjudge_refill.byte   \
                                                                         : (usual))
#define gridjudge_fill_word(site, usual)                                                           \
    (0x0101010101010101ULL * (unsigned char)gridjudge_fill_byte(site, usual))

/* Gives the next call of the solution its own allowance of bytes to fill. */
void gridjudge_fill_begin(void);
/* Each of these returns the memory that it has filled. */
void *gridjudge_fill_variable(int site, int usual, void *variable, size_t size);
void *gridjudge_fill_block(int site, void *block, size_t size);
void *gridjudge_fill_malloc(int site, size_t size);
void *gridjudge_fill_realloc(int site, void *block, size_t size);

/* This follows an array's declarator. It stops the compiler from filling the array, and declares a
 * pointer whose initialiser fills it instead. `item` is the array's first item. In C++ it does not
 * compile if that has a constructor. */
#define GRIDJUDGE_FILLED(site, usual, array, item, pointer)                                        \
    GRIDJUDGE_UNINITIALISED, *pointer = (__typeof__(pointer))gridjudge_fill_variable(              \
                                 site, usual, GRIDJUDGE_CHECKED(array, item), sizeof(array))

#if __has_attribute(uninitialized)
#define GRIDJUDGE_UNINITIALISED __attribute__((uninitialized))
#else
#define GRIDJUDGE_UNINITIALISED
#endif

/* GRIDJUDGE_SCALAR_TYPE is the type of a variable that was taken for a number or a pointer. In C++
 * it does not compile for a class, as where the name of the type has another meaning elsewhere. */
#ifndef __cplusplus
#define GRIDJUDGE_SCALAR_TYPE(variable) __typeof__(variable)
#define GRIDJUDGE_CHECKED(array, item) (&(array))
#else
#define GRIDJUDGE_SCALAR_TYPE(variable) typename gridjudge_fill_scalar<__typeof__(variable)>::Type
#define GRIDJUDGE_CHECKED(array, item)                                                             \
    ((void)sizeof(gridjudge_fill_pointee<decltype(&(item))>), &(array))
}

template <class Scalar>
struct gridjudge_fill_scalar {
    static_assert(!__is_class(Scalar) && !__is_union(Scalar),
                  "gridjudge_fill would call a constructor");
    using Type = Scalar;
};

template <class Pointer>
struct gridjudge_fill_pointee;
template <class Item>
struct gridjudge_fill_pointee<Item *> {
    static_assert(__is_trivially_constructible(Item),
                  "gridjudge_fill would overwrite what a constructor has set");
};

struct gridjudge_fill_site {
    int number;
};

inline void *operator new[](size_t size, gridjudge_fill_site site) {
    return gridjudge_fill_block(site.number, operator new[](size), size);
}
#endif
#endif
