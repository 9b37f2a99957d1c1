/** A marker such as @1 at the end leads back to the node with that index. */
static <T> T listOf(Class<T> type, String... text) {
    return build(type, text, (nodeType, items) -> {
        var nodes = new ArrayList<Object>();
        for (Object item : items) {
            Object node = item instanceof String
                    ? nodes.get(Integer.parseInt(item.toString().substring(1)))
                    : node(nodeType, item);
            if (!nodes.isEmpty()) set(nodes.get(nodes.size() - 1), "next", node);
            nodes.add(node);
        }
        return nodes;
    });
}

static Object listValues(Object head) {
    var visited = new Visited();
    var items = new ArrayList<Object>();
    Object node = head;
    for (; node != null && visited.add(node); node = get(node, "next")) items.add(get(node, "val"));
    if (node != null) items.add(visited.marker(node));
    return items;
}
