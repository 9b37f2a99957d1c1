/** The rows hold the neighbours of the nodes 1, 2 and so on. */
static <T> T graphOf(Class<T> type, String... text) {
    return build(type, text, (nodeType, rows) -> {
        var nodes = new ArrayList<Object>();
        while (nodes.size() < rows.size()) nodes.add(node(nodeType, nodes.size() + 1));
        for (int at = 0; at < rows.size(); at++) {
            var neighbors = new ArrayList<Object>();
            for (Object value : (List<?>) rows.get(at)) neighbors.add(nodes.get((int) value - 1));
            setList(nodes.get(at), "neighbors", neighbors);
        }
        return nodes;
    });
}

/** A graph that is not numbered from 1 has no rows, and only its values are given. */
static Object graphValues(Object start) {
    var visited = new Visited();
    var rows = new HashMap<String, Object>();
    var values = new ArrayList<String>();
    if (start != null) visited.add(start);
    for (int at = 0; at < visited.nodes.size(); at++) {
        Object node = visited.nodes.get(at);
        Object row = each(get(node, "neighbors"), neighbor -> {
            if (neighbor == null) return null;
            visited.add(neighbor);
            return get(neighbor, "val");
        });
        values.add(String.valueOf(get(node, "val")));
        rows.put(values.get(at), row == null ? List.of() : row);
    }
    var ordered = new ArrayList<Object>();
    for (int value = 1; value <= values.size(); value++) ordered.add(rows.get("" + value));
    boolean isNumbered = !ordered.contains(null) && (start == null || values.get(0).equals("1"));
    return isNumbered ? ordered : "\"values " + String.join(" ", values) + "\"";
}
