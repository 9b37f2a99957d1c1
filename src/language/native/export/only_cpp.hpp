#define NEW_NODE(Type, value) new Type(construct_node<Type>(value))

// Prints arrays of nodes, with `print` for each list, tree or graph.
template <class Items, class Print>
void print_each(const Items& items, Print print, const char* after) {
    if constexpr (std::is_pointer_v<Items>) {
        print(items, after);
    } else {
        size_t left = std::size(items);
        printf("[");
        for (const auto& item : items) print_each(item, print, --left > 0 ? "," : "");
        printf("]%s", after);
    }
}
