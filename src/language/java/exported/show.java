static void show(Object result) {
    System.out.println(plain(result));
}

/** Arrays become lists, which can be printed. */
static Object plain(Object value) {
    var items = new java.util.ArrayList<Object>();
    if (value instanceof Iterable) {
        for (Object item : (Iterable<?>) value) items.add(plain(item));
    } else if (value != null && value.getClass().isArray()) {
        for (int at = 0; at < Array.getLength(value); at++) items.add(plain(Array.get(value, at)));
    } else {
        return value;
    }
    return items;
}
