// Values in C++: read into the types that the solution declares, and written from whatever it
// returns that has the shape of the problem's type.
#ifndef GRIDJUDGE_DRIVER_HPP
#define GRIDJUDGE_DRIVER_HPP

#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "driver.h"
#include "nodes.hpp"

namespace gridjudge {

// The problem's types.
using Int = int;
using Long = long long;
using UInt32 = std::uint32_t;
using Double = double;
using Bool = bool;
using Char = char;
using String = std::string;
template <class T>
using Array = std::vector<T>;

// What a value of the problem's type is held in, where the solution declares nothing else.
template <class Wanted>
struct Holder {
    using type = Wanted;
};
template <gridjudge_shape Shape, class Node, bool IsOneNode>
struct Holder<Nodes<Shape, Node, IsOneNode>> {
    using type = Node*;
};
template <class Item>
struct Holder<Array<Item>> {
    using type = Array<typename Holder<Item>::type>;
};

template <class T, class = void>
constexpr bool is_range = false;
template <class T>
constexpr bool is_range<T, std::void_t<decltype(std::begin(std::declval<T&>()))>> = true;

template <class T, class = void>
constexpr bool is_tuple = false;
template <class T>
constexpr bool is_tuple<T, std::void_t<decltype(std::tuple_size<T>::value)>> = true;

// These are only named in `decltype`, to learn a function's parameters.
template <class R, class... A>
std::tuple<A...>* parameters(R (*)(A...));
template <class R, class C, class... A>
std::tuple<A...>* parameters(R (C::*)(A...));
template <class R, class C, class... A>
std::tuple<A...>* parameters(R (C::*)(A...) const);

template <std::size_t At, class Parameters>
using Parameter = std::decay_t<std::tuple_element_t<At, std::remove_pointer_t<Parameters>>>;

// What owns the data that a parameter of type `T` views.
template <class T, class Wanted>
using Owner = std::conditional_t<std::is_trivially_copyable_v<T> && is_range<T> && !is_tuple<T>,
                                 typename Holder<Wanted>::type, T>;

// Reads a value of the problem's type `Wanted` as a `T`.
template <class Wanted, class T = typename Holder<Wanted>::type>
T read() {
    if constexpr (std::is_same_v<Wanted, Bool>) {
        return gridjudge_read_bool();
    } else if constexpr (std::is_same_v<Wanted, Char>) {
        return gridjudge_read_char();
    } else if constexpr (std::is_same_v<Wanted, Double>) {
        return gridjudge_read_double();
    } else if constexpr (std::is_integral_v<Wanted>) {
        static_assert(std::is_arithmetic_v<T>, "a parameter is not a number");
        return static_cast<T>(gridjudge_read_long());
    } else if constexpr (std::is_same_v<Wanted, String>) {
        std::size_t length = 0;
        const char* bytes = gridjudge_read_string(&length);
        return T(bytes, bytes + length);
    } else if constexpr (is_nodes<Wanted>) {
        return Wanted::template read<T>();
    } else {
        using Item = typename Wanted::value_type;
        const auto length = static_cast<std::size_t>(gridjudge_open());
        T items{};
        if constexpr (is_tuple<T>) {
            if (length != std::tuple_size_v<T>) gridjudge_misfit();
            std::apply(
                [](auto&... item) { ((item = read<Item, std::decay_t<decltype(item)>>()), ...); },
                items);
        } else {
            items.resize(length);
            for (auto&& item : items) item = read<Item, typename T::value_type>();
        }
        gridjudge_close();
        return items;
    }
}

// Writes `value` as the problem's type `Wanted`. Scalars convert as they would in an assignment.
template <class Wanted, class T>
void write(const T& value) {
    if constexpr (std::is_arithmetic_v<Wanted>) {
        const Wanted scalar = value;
        if constexpr (std::is_same_v<Wanted, Bool>) {
            gridjudge_write_bool(scalar);
        } else if constexpr (std::is_same_v<Wanted, Char>) {
            gridjudge_write_string(&scalar, 1);
        } else if constexpr (std::is_same_v<Wanted, Double>) {
            gridjudge_write_double(scalar);
        } else {
            gridjudge_write_long(scalar);
        }
    } else if constexpr (std::is_same_v<Wanted, String>) {
        if constexpr (std::is_convertible_v<T, std::string_view> || std::is_array_v<T>) {
            // The copy is what lets the sanitizer see a view of something that is gone.
            const String text(value);
            gridjudge_write_string(text.data(), text.size());
        } else {
            gridjudge::write<String>(String(std::begin(value), std::end(value)));
        }
    } else if constexpr (is_nodes<Wanted>) {
        Wanted::write(value);
    } else {
        using Item = typename Wanted::value_type;
        static_assert(is_range<T> || is_tuple<T>, "the answer is not a list");
        gridjudge_write_open();
        if constexpr (is_range<T>) {
            for (const auto& item : value) gridjudge::write<Item>(item);
        } else {
            std::apply([](const auto&... item) { (gridjudge::write<Item>(item), ...); }, value);
        }
        gridjudge_write_close();
    }
}

// Stands for the result of a function that returns nothing: `(call(), Nothing{})` is the call's
// result if it has one, by the operator below.
struct Nothing {};

template <class T>
std::decay_t<T> operator,(T&& result, Nothing) {
    return std::forward<T>(result);
}

// Answers for a function that is to return `Wanted`, and whose first array is `changed`.
template <class Wanted, class Changed, class T, class C>
void answer(const T& result, [[maybe_unused]] const C& changed) {
    if constexpr (std::is_same_v<T, Nothing>) {
        gridjudge_write_null();
        if constexpr (!std::is_same_v<C, Nothing>) {
            gridjudge_write_aside();
            gridjudge::write<Changed>(changed);
        }
    } else {
        gridjudge::write<Wanted>(result);
    }
}

template <class Wanted, class T, class C>
void answer_in_place([[maybe_unused]] const T& result, const C& changed) {
    gridjudge::write<Wanted>(changed);
    if constexpr (is_nodes<Wanted> ? std::is_pointer_v<T> : is_range<T>) {
        gridjudge_write_aside();
        gridjudge::write<Wanted>(result);
    }
}

// The code for the usual types is compiled once, in driver.cpp, and not with each solution.
#define GRIDJUDGE_USUAL_TYPES(each)                                                                \
    each(String) each(Array<Int>) each(Array<Char>) each(Array<String>) each(Array<Array<Int>>)    \
        each(Array<Array<Char>>) each(Array<Array<String>>)
#define GRIDJUDGE_DECLARE(T)                                                                       \
    extern template T read<T, T>();                                                                \
    extern template void write<T, T>(const T&);
GRIDJUDGE_USUAL_TYPES(GRIDJUDGE_DECLARE)

}  // namespace gridjudge

#endif
