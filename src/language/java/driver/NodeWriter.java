package gridjudge;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Turns one list, tree or graph into the plain value that stands for it. A marker takes the place
 * of a pointer that the notation cannot express. Each node is visited once, with no recursion.
 */
final class NodeWriter {
    private static final String INPUT = "input";
    private static final String OUTSIDE = "outside";

    private final NodeClass nodes;
    /** The arguments' nodes if the value must be a copy, and otherwise none. */
    private final Set<Object> inputs;
    /** The nodes in the order in which they were met, and the place of each in that order. */
    private final List<Object> met = new ArrayList<>();
    private final Map<Object, Integer> numbers = new IdentityHashMap<>();

    NodeWriter(NodeClass nodes, Set<Object> inputs) {
        this.nodes = nodes;
        this.inputs = inputs;
    }

    Object plain(Object start) throws IllegalAccessException {
        if (nodes.kind == NodeKind.IN_TREE) {
            return start == null ? null : nodes.value(start);
        } else if (start == null) {
            return List.of();
        } else if (nodes.kind == NodeKind.TREE) {
            return tree(start);
        } else if (nodes.kind == NodeKind.GRAPH) {
            return graph(start);
        }
        return list(start);
    }

    /** Gives the marker for a node that must not be written here. Any other node gets a number. */
    private String meet(Object node) {
        if (isInput(node)) {
            return INPUT;
        }
        Integer number = numbers.putIfAbsent(node, met.size());
        if (number != null) {
            return "@" + number;
        }
        met.add(node);
        return null;
    }

    private boolean isInput(Object node) {
        // An empty set would still call the hashCode of the solution's class.
        return !inputs.isEmpty() && inputs.contains(node);
    }

    private List<Object> list(Object head) throws IllegalAccessException {
        String marker = null;
        for (Object node = head; node != null && marker == null; ) {
            marker = meet(node);
            node = nodes.follow(node, NodeClass.NEXT);
        }
        List<Object> items = new ArrayList<>(met.size() + 1);
        for (Object node : met) {
            Object value = nodes.value(node);
            items.add(nodes.kind == NodeKind.LIST ? value : new Object[] {value, random(node)});
        }
        if (marker != null) {
            items.add(marker);
        }
        return items;
    }

    private Object random(Object node) throws IllegalAccessException {
        Object target = nodes.follow(node, NodeClass.RANDOM);
        if (target == null || numbers.containsKey(target)) {
            return numbers.get(target);
        }
        return isInput(target) ? INPUT : OUTSIDE;
    }

    private List<Object> tree(Object root) throws IllegalAccessException {
        List<Object> items = new ArrayList<>();
        items.add(treeItem(root));
        for (int at = 0; at < met.size(); at++) {
            items.add(treeItem(nodes.follow(met.get(at), NodeClass.LEFT)));
            items.add(treeItem(nodes.follow(met.get(at), NodeClass.RIGHT)));
        }
        while (items.get(items.size() - 1) == null) {
            items.remove(items.size() - 1);
        }
        return items;
    }

    private Object treeItem(Object node) throws IllegalAccessException {
        if (node == null) {
            return null;
        }
        String marker = meet(node);
        if (marker != null) {
            return marker;
        }
        // A node whose Integer is null must not pass for a missing child.
        Object value = nodes.value(node);
        return value == null ? "<a node whose val is null>" : value;
    }

    private Object graph(Object start) throws IllegalAccessException {
        if (INPUT.equals(meet(start))) {
            return INPUT;
        }
        for (int at = 0; at < met.size(); at++) {
            for (Object neighbor : nodes.neighbors(met.get(at))) {
                boolean isNew = neighbor != null && !numbers.containsKey(neighbor);
                if (isNew && INPUT.equals(meet(neighbor))) {
                    return INPUT;
                }
            }
        }
        Object[] rows = new Object[met.size()];
        for (Object node : met) {
            Object value = nodes.value(node);
            long row = value instanceof Number ? ((Number) value).longValue() - 1 : -1;
            boolean isFree = row >= 0 && row < rows.length && rows[(int) row] == null;
            if (!isFree || node == start && row != 0) {
                return allValues();
            }
            rows[(int) row] = neighborValues(node);
        }
        return rows;
    }

    private List<Object> neighborValues(Object node) throws IllegalAccessException {
        List<Object> values = new ArrayList<>();
        for (Object neighbor : nodes.neighbors(node)) {
            values.add(neighbor == null ? null : nodes.value(neighbor));
        }
        return values;
    }

    /** The marker for a graph whose nodes are not numbered as the notation needs. */
    private String allValues() throws IllegalAccessException {
        StringBuilder marker = new StringBuilder("values");
        for (Object node : met) {
            marker.append(' ').append(nodes.value(node));
        }
        return marker.toString();
    }
}
