// The part of the driver that only C++ needs: its streams, its exceptions and `new`.
#include "driver.hpp"

#include <cxxabi.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <new>
#include <typeinfo>

#include "pool.h"

namespace gridjudge {
#define GRIDJUDGE_DEFINE(T)                                                                        \
    template T read<T, T>();                                                                       \
    template void write<T, T>(const T&);
GRIDJUDGE_USUAL_TYPES(GRIDJUDGE_DEFINE)
}  // namespace gridjudge

namespace {

// Passes a stream's text to `stdout`, which prints.c has replaced.
class Prints : public std::streambuf {
    int overflow(int byte) override { return byte == EOF ? 0 : std::fputc(byte, stdout); }

    std::streamsize xsputn(const char* bytes, std::streamsize length) override {
        std::fwrite(bytes, 1, static_cast<std::size_t>(length), stdout);
        return length;
    }
};

// Describes the exception in hand. One that means a full memory is reported at once.
std::string describe_exception() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) return "It called std::terminate.";
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    const std::string words = std::string("Uncaught exception: ") + (name ? name : type->name());
    try {
        throw;
    } catch (const std::bad_alloc&) {
        gridjudge_send_error("memory", words.c_str());
        std::_Exit(1);
    } catch (const std::exception& error) {
        return words + ": " + error.what();
    } catch (const char* text) {
        return words + ": " + text;
    } catch (...) {
        return words;
    }
}

struct Setup {
    std::ios_base::Init streams;

    Setup() {
        auto* prints = new Prints;
        for (auto* stream : {&std::cout, &std::cerr, &std::clog}) stream->rdbuf(prints);
        std::set_terminate([] { gridjudge_die("%s", describe_exception().c_str()); });
    }
};

// Made before the solution's own globals.
__attribute__((init_priority(102))) const Setup setup;

}  // namespace

// Many solutions call this for speed. The library's own would give `cout` a buffer that a crash loses.
bool std::ios_base::sync_with_stdio(bool) { return true; }

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12
// The library's own would quote a screenful of template arguments among the solution's prints.
void std::__glibcxx_assert_fail(const char*, int, const char*, const char* condition) noexcept {
    const std::string_view test = condition ? condition : "";
    const auto has = [&](const char* text) { return test.find(text) != test.npos; };
    const char* meaning = has("empty()")  ? "The container is empty"
                          : has("size()") ? "Index out of bounds"
                                          : "The standard library was misused";
    gridjudge_die("%s (its check `%s` failed).", meaning, test.data());
}
#endif

#ifdef __linux__
// Weak, since a solution may bring its own.
__attribute__((weak)) void* operator new(std::size_t size) { return gridjudge_allocate(size); }
__attribute__((weak)) void operator delete(void* memory) noexcept { gridjudge_release(memory); }
__attribute__((weak)) void operator delete(void* memory, std::size_t) noexcept {
    operator delete(memory);
}
#endif

void gridjudge_answer() {
    // Catching an exception unwinds the stack, and with it goes the line that threw.
    static const bool terse = std::getenv("GRIDJUDGE_TERSE") != nullptr;
    if (!terse) return gridjudge_handle();
    try {
        gridjudge_handle();
    } catch (...) {
        gridjudge_send_error("crash", describe_exception().c_str());
    }
}
