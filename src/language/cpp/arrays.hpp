// A view of an array whose size is known only at run time. A lambda can capture it in any compiler.
#ifndef GRIDJUDGE_ARRAYS_HPP
#define GRIDJUDGE_ARRAYS_HPP

#include <cstddef>
#include <type_traits>

#include "driver.h"

namespace gridjudge {

template <class T, int Depth>
struct View {
    T* first;
    // The size of the whole array, of one of its rows, and so on down to a cell.
    const std::size_t* bytes;

    // What the array's bare name stands for. A pointer to rows has no type to do arithmetic with.
    std::conditional_t<Depth == 1, T*, void*> data() const { return first; }
    auto begin() const { return data(); }
    auto end() const { return data() + bytes[0] / sizeof(T); }

    decltype(auto) operator[](std::ptrdiff_t at) const {
        if constexpr (Depth == 1) {
            return first[at];
        } else if constexpr (Depth == 2) {
            return row(at);
        } else {
            return View<T, Depth - 1>{row(at), bytes + 1};
        }
    }

    std::ptrdiff_t within(int level, std::ptrdiff_t at) const {
        const std::size_t length = bytes[level + 1] ? bytes[level] / bytes[level + 1] : 0;
        if (static_cast<std::size_t>(at) >= length) {
            gridjudge_die("Index %td is out of bounds for an array of %zu.", at, length);
        }
        return at;
    }

private:
    T* row(std::ptrdiff_t at) const {
        return first + at * static_cast<std::ptrdiff_t>(bytes[1] / sizeof(T));
    }
};

template <int Depth, class T>
View<T, Depth> view(T* first, const std::size_t* bytes) {
    return {first, bytes};
}

}  // namespace gridjudge

#endif
