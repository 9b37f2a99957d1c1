/** The node of the tree that has this value. */
@SuppressWarnings("unchecked")
static <T> T nodeIn(T root, int value) {
    var waiting = new ArrayDeque<Object>(List.of(root));
    while (true) {
        Object node = waiting.remove();
        if (((Number) get(node, "val")).longValue() == value) return (T) node;
        if (get(node, "left") != null) waiting.add(get(node, "left"));
        if (get(node, "right") != null) waiting.add(get(node, "right"));
    }
}

static Object nodeValue(Object node) {
    return node == null ? null : get(node, "val");
}
