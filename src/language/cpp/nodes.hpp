// Describes a C++ type of node to nodes.h. The type may be the judge's or the solution's own.
#ifndef GRIDJUDGE_NODES_HPP
#define GRIDJUDGE_NODES_HPP

#include <cstdlib>
#include <new>
#include <type_traits>

#include "nodes.h"

namespace gridjudge {

#include "construct.hpp"

// The glue sets this for a solution whose `delete` may take only what its own `new` has made.
inline bool has_own_new = false;

template <gridjudge_shape Shape, class Node>
struct Description {
    static void** address_of(Node*& link) { return reinterpret_cast<void**>(&link); }

    static void look(void* address, gridjudge_fields* fields) {
        Node& node = *static_cast<Node*>(address);
        fields->value = node.val;
        if constexpr (Shape == GRIDJUDGE_GRAPH) {
            fields->neighbours = reinterpret_cast<void**>(node.neighbors.data());
            fields->neighbour_count = static_cast<long long>(node.neighbors.size());
        } else if constexpr (Shape == GRIDJUDGE_TREE) {
            fields->links[0] = address_of(node.left);
            fields->links[1] = address_of(node.right);
        } else {
            fields->links[0] = address_of(node.next);
            if constexpr (Shape == GRIDJUDGE_RANDOM_LIST) {
                fields->links[1] = address_of(node.random);
            }
        }
    }

    static void destroy(void* node) {
        static_cast<Node*>(node)->~Node();
        std::free(node);
    }

    static Node* allocate(int value) {
        if (has_own_new) return new Node(construct_node<Node>(value));
        // What comes from `malloc` may be given to `free` as well as to `delete`.
        return ::new (std::malloc(sizeof(Node))) Node(construct_node<Node>(value));
    }

    static void* make(int value, [[maybe_unused]] std::size_t neighbour_count) {
        Node* node = allocate(value);
        gridjudge_own(node, destroy);
        node->val = value;
        if constexpr (Shape == GRIDJUDGE_GRAPH) {
            node->neighbors.resize(neighbour_count);
        } else {
            gridjudge_fields fields{};
            look(node, &fields);
            for (void** link : fields.links) {
                if (link) *link = nullptr;
            }
        }
        return node;
    }

    static constexpr gridjudge_node_type type = {Shape, sizeof(Node), make, look};
};

// One of the problem's types: a pointer to a `Usual`, unless the solution declares another node.
// With `IsOneNode` it stands for one node of a tree, and not for all that hang from that.
template <gridjudge_shape Shape, class Usual, bool IsOneNode = false>
struct Nodes {
    template <class T>
    using Node = std::conditional_t<std::is_pointer_v<T>,
                                    std::remove_cv_t<std::remove_pointer_t<T>>, Usual>;

    template <class T>
    static T read() {
        static_assert(std::is_pointer_v<T>, "a parameter is not a pointer to a node");
        return static_cast<T>(gridjudge_read_nodes(&Description<Shape, Node<T>>::type));
    }

    template <class Root>
    static Root read_in(Root root) {
        const auto* type = &Description<Shape, Node<Root>>::type;
        return static_cast<Root>(gridjudge_read_node_in(type, root));
    }

    template <class T>
    static void write(const T& value) {
        static_assert(std::is_convertible_v<T, const Node<T>*>,
                      "the answer is not a pointer to a node");
        const Node<T>* node = value;
        const auto* type = &Description<Shape, Node<T>>::type;
        IsOneNode ? gridjudge_write_node_value(type, node) : gridjudge_write_nodes(type, node);
    }
};

template <class Wanted>
constexpr bool is_nodes = false;
template <gridjudge_shape Shape, class Usual, bool IsOneNode>
constexpr bool is_nodes<Nodes<Shape, Usual, IsOneNode>> = true;

}  // namespace gridjudge

#endif
