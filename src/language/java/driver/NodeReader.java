package gridjudge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Builds the nodes for the arguments of one call. Nothing here is recursive. */
final class NodeReader {
    private final Requests requests;
    /** Every node so far, in the order of the request. */
    private final List<Object> built = new ArrayList<>();

    NodeReader(Requests requests) {
        this.requests = requests;
    }

    /** The nodes that a copy must not hold. */
    Set<Object> inputs() {
        Set<Object> inputs = Collections.newSetFromMap(new IdentityHashMap<>(built.size()));
        inputs.addAll(built);
        return inputs;
    }

    Object read(NodeClass nodes) throws ReflectiveOperationException {
        if (nodes.kind == NodeKind.IN_TREE) {
            return find(nodes, (int) requests.integer());
        }
        int first = built.size();
        requests.eat('[');
        if (nodes.kind == NodeKind.LIST) {
            readList(nodes, first);
        } else if (nodes.kind == NodeKind.TREE) {
            readTree(nodes, first);
        } else if (nodes.kind == NodeKind.GRAPH) {
            readGraph(nodes, first);
        } else {
            readRandomList(nodes, first);
        }
        return built.size() > first ? built.get(first) : null;
    }

    /** The tree is the first argument, so its nodes come before any others. */
    private Object find(NodeClass nodes, int value) throws ReflectiveOperationException {
        for (Object node : built) {
            if (nodes.holds(node, value)) {
                return node;
            }
        }
        throw new IllegalArgumentException("the tree has no node with the value " + value);
    }

    private Object add(NodeClass nodes, long value) throws ReflectiveOperationException {
        Object node = nodes.make((int) value);
        built.add(node);
        return node;
    }

    private void readList(NodeClass nodes, int first) throws ReflectiveOperationException {
        Object last = null;
        while (requests.hasItem()) {
            Object node = requests.eat('"') ? marked(first) : add(nodes, requests.integer());
            if (last != null) {
                nodes.link(last, NodeClass.NEXT, node);
            }
            last = node;
        }
    }

    /** The node that the rest of a marker such as "@2" names. */
    private Object marked(int first) {
        requests.eat('@');
        int number = (int) requests.integer();
        requests.eat('"');
        return built.get(first + number);
    }

    private void readTree(NodeClass nodes, int first) throws ReflectiveOperationException {
        // The root is in no slot. After it, each node has two slots for its children.
        for (int slot = -1; requests.hasItem(); slot++) {
            if (requests.eatNull()) {
                continue;
            }
            Object node = add(nodes, requests.integer());
            if (slot >= 0) {
                int side = slot % 2 == 0 ? NodeClass.LEFT : NodeClass.RIGHT;
                nodes.link(built.get(first + slot / 2), side, node);
            }
        }
    }

    private void readGraph(NodeClass nodes, int first) throws ReflectiveOperationException {
        List<int[]> rows = new ArrayList<>();
        while (requests.hasItem()) {
            requests.eat('[');
            rows.add(requests.ints());
            add(nodes, rows.size());
        }
        for (int at = 0; at < rows.size(); at++) {
            List<Object> neighbors = new ArrayList<>();
            for (int value : rows.get(at)) {
                neighbors.add(built.get(first + value - 1));
            }
            nodes.setNeighbors(built.get(first + at), neighbors);
        }
    }

    private void readRandomList(NodeClass nodes, int first) throws ReflectiveOperationException {
        List<Integer> targets = new ArrayList<>();
        while (requests.hasItem()) {
            requests.eat('[');
            add(nodes, requests.integer());
            requests.eat(',');
            targets.add(requests.eatNull() ? -1 : (int) requests.integer());
            requests.eat(']');
        }
        for (int at = 0; at < targets.size(); at++) {
            Object node = built.get(first + at);
            if (at > 0) {
                nodes.link(built.get(first + at - 1), NodeClass.NEXT, node);
            }
            if (targets.get(at) >= 0) {
                nodes.link(node, NodeClass.RANDOM, built.get(first + targets.get(at)));
            }
        }
    }
}
