// Prints an answer.
namespace shown {

template <class T, class = void>
constexpr bool is_list = false;
template <class T>
constexpr bool is_list<T, std::void_t<decltype(std::declval<T>().begin())>> = true;

template <class T>
void print(const T& value, const char* after = "\n") {
    if constexpr (std::is_arithmetic_v<T> || std::is_convertible_v<T, std::string_view>) {
        std::cout << std::boolalpha << std::setprecision(15) << value << after;
    } else {
        std::cout << "[ ";
        if constexpr (is_list<T>) {
            for (const auto& item : value) shown::print(item, " ");
        } else {
            std::apply([](const auto&... item) { (shown::print(item, " "), ...); }, value);
        }
        std::cout << "]" << after << std::flush;
    }
}

}  // namespace shown
