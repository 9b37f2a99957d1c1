static Object make(Class<?> type, int value) throws ReflectiveOperationException {
    return type.getDeclaredConstructor(int.class).newInstance(value);
}

static void setList(Object node, String name, List<Object> items) {
    set(node, name, items);
}
