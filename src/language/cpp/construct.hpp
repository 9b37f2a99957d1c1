// A node from whichever constructor its type has. The caller sets its fields.
template <class Node>
Node construct_node(int value) {
    if constexpr (std::is_aggregate_v<Node>) {
        return Node{};
    } else if constexpr (std::is_constructible_v<Node, int>) {
        return Node(value);
    } else if constexpr (std::is_default_constructible_v<Node>) {
        return Node();
    } else if constexpr (std::is_constructible_v<Node, int, Node*>) {
        return Node(value, nullptr);
    } else if constexpr (std::is_constructible_v<Node, int, Node*, Node*>) {
        return Node(value, nullptr, nullptr);
    } else {
        return Node(value, {});
    }
}
