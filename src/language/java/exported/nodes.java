/** Reads lists of ints, in which there may also be null, or a marker such as @1. */
static Object parse(String text) {
    var open = new ArrayDeque<List<Object>>();
    open.push(new ArrayList<>());
    for (var words = Pattern.compile("\\[|]|null|[-@]?\\d+").matcher(text); words.find(); ) {
        String word = words.group();
        if (word.equals("[")) {
            open.push(new ArrayList<>());
            continue;
        }
        Object item = null;
        if (word.equals("]")) item = open.pop();
        else if (word.startsWith("@")) item = word;
        else if (!word.equals("null")) item = Integer.valueOf(word);
        open.peek().add(item);
    }
    return open.pop().get(0);
}

/** Makes the nodes that some items stand for, and gives them in the order of those items. */
interface Linker {
    List<Object> link(Class<?> type, List<?> items);
}

/** The first of the nodes that the text stands for, or an array of such nodes. */
static <T> T build(Class<T> type, String[] text, Linker linker) {
    return type.cast(build(type, (List<?>) parse(String.join("", text)), linker));
}

static Object build(Class<?> type, List<?> items, Linker linker) {
    if (!type.isArray()) return items.isEmpty() ? null : linker.link(type, items).get(0);
    Object array = Array.newInstance(type.getComponentType(), items.size());
    for (int at = 0; at < items.size(); at++) {
        Array.set(array, at, build(type.getComponentType(), (List<?>) items.get(at), linker));
    }
    return array;
}

@SuppressWarnings("unchecked")
static <T> T asLists(Object array) {
    return (T) plain(array);
}

static Field field(Object node, String name) {
    for (Class<?> type = node.getClass(); ; type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
            if (field.getName().equals(name) && field.trySetAccessible()) return field;
        }
    }
}

static Object get(Object node, String name) {
    try {
        return field(node, name).get(node);
    } catch (IllegalAccessException failure) {
        throw new IllegalStateException(failure);
    }
}

static void set(Object node, String name, Object value) {
    try {
        field(node, name).set(node, value);
    } catch (IllegalAccessException failure) {
        throw new IllegalStateException(failure);
    }
}

static Object node(Class<?> type, Object value) {
    try {
        Object node = make(type, (Integer) value);
        set(node, "val", value);
        return node;
    } catch (ReflectiveOperationException failure) {
        throw new IllegalStateException(failure);
    }
}

/** The nodes that have been met, numbered from 0. They are told apart by identity. */
static class Visited {
    final List<Object> nodes = new ArrayList<>();
    final Map<Object, Integer> numbers = new IdentityHashMap<>();

    /** Whether the node is new. */
    boolean add(Object node) {
        return numbers.putIfAbsent(node, nodes.size()) == null && nodes.add(node);
    }

    /** What stands for a second pointer to a node. */
    String marker(Object node) {
        return "\"@" + numbers.get(node) + "\"";
    }
}
