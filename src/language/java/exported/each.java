/** The items of an array or a list, each as the function changes it. */
static Object each(Object list, UnaryOperator<Object> change) {
    if (list == null) return null;
    var items = new ArrayList<Object>();
    if (list instanceof Iterable) {
        for (Object item : (Iterable<?>) list) items.add(item);
    } else {
        for (int at = 0; at < Array.getLength(list); at++) items.add(Array.get(list, at));
    }
    items.replaceAll(change);
    return items;
}
