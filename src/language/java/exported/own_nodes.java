static final Map<Class<?>, Maker> MAKERS = new HashMap<>();

static Object make(Class<?> type, int value) throws ReflectiveOperationException {
    return MAKERS.computeIfAbsent(type, Maker::new).make(value);
}

static void setList(Object node, String name, List<Object> items) {
    set(node, name, Lists.make(Lists.typeFor(field(node, name).getType()), items));
}
