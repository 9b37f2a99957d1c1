static <T> T treeOf(Class<T> type, String... text) {
    return build(type, text, (nodeType, items) -> {
        var nodes = new ArrayList<Object>(List.of(node(nodeType, items.get(0))));
        for (int at = 1; at < items.size(); at++) {
            if (items.get(at) == null) continue;
            Object child = node(nodeType, items.get(at));
            set(nodes.get((at - 1) / 2), at % 2 == 1 ? "left" : "right", child);
            nodes.add(child);
        }
        return nodes;
    });
}

static Object treeValues(Object root) {
    var visited = new Visited();
    var items = new ArrayList<Object>();
    var slots = new ArrayList<Object>();
    slots.add(root);
    for (int at = 0; at < slots.size(); at++) {
        Object node = slots.get(at);
        if (node != null && visited.add(node)) {
            items.add(get(node, "val"));
            slots.add(get(node, "left"));
            slots.add(get(node, "right"));
        } else {
            items.add(node == null ? null : visited.marker(node));
        }
    }
    while (!items.isEmpty() && items.get(items.size() - 1) == null) items.remove(items.size() - 1);
    return items;
}
