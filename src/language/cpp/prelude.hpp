// What a C++ solution has without asking. It is precompiled once.
#include <vector>

// By this a test tells that the compiler took the precompiled form, and did not read the text again.
#if __INCLUDE_LEVEL__ == 0
#define GRIDJUDGE_PRECOMPILED
#endif

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE < 15
// These versions check every vector's index but this one's, and a bit is too small for the sanitizer.
template <>
inline _GLIBCXX20_CONSTEXPR auto std::vector<bool>::operator[](size_type __n) -> reference {
    __glibcxx_assert(__n < this->size());
    return begin()[static_cast<difference_type>(__n)];
}

template <>
inline _GLIBCXX20_CONSTEXPR auto std::vector<bool>::operator[](size_type __n) const -> bool {
    __glibcxx_assert(__n < this->size());
    return begin()[static_cast<difference_type>(__n)];
}
#endif

#include "driver.hpp"
#include "standard.hpp"

using namespace std;
