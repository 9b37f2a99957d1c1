/** Each pair has a node's value, and the index that its random pointer leads to. */
static <T> T randomListOf(Class<T> type, String... text) {
    return build(type, text, (nodeType, pairs) -> {
        var nodes = new ArrayList<Object>();
        for (Object pair : pairs) nodes.add(node(nodeType, ((List<?>) pair).get(0)));
        for (int at = 0; at < nodes.size(); at++) {
            Object target = ((List<?>) pairs.get(at)).get(1);
            if (target != null) set(nodes.get(at), "random", nodes.get((int) target));
            if (at > 0) set(nodes.get(at - 1), "next", nodes.get(at));
        }
        return nodes;
    });
}

static Object randomListValues(Object head) {
    var visited = new Visited();
    Object end = head;
    while (end != null && visited.add(end)) end = get(end, "next");
    var items = new ArrayList<Object>();
    for (Object node : visited.nodes) {
        Object target = get(node, "random");
        Object index = visited.numbers.get(target);
        if (target != null && index == null) index = "\"outside\"";
        items.add(Arrays.asList(get(node, "val"), index));
    }
    if (end != null) items.add(visited.marker(end));
    return items;
}
