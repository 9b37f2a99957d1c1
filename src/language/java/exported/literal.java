/**
 * A value that is written as text, since the code of a method is limited to 64 KB. A list is in
 * brackets, anything else ends with a space, and a backslash makes the next character plain.
 */
abstract static class Literal<T> {
    private final String text;
    private int at;

    Literal(String... parts) {
        text = String.join("", parts);
    }

    @SuppressWarnings("unchecked")
    T value() throws Exception {
        return (T) read(((ParameterizedType) getClass().getGenericSuperclass()).getActualTypeArguments()[0]);
    }

    private Object read(java.lang.reflect.Type type) throws Exception {
        if (type instanceof WildcardType) return read(((WildcardType) type).getUpperBounds()[0]);
        Class<?> raw = raw(type);
        if (text.charAt(at) != '[') return scalar(raw.getSimpleName().toLowerCase(Locale.ROOT));
        var items = new ArrayList<Object>();
        for (at++; text.charAt(at) != ']'; ) items.add(read(itemOf(type)));
        at++;
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
            return array;
        }
        for (Class<?> kind : new Class<?>[] {ArrayList.class, LinkedHashSet.class, ArrayDeque.class, TreeSet.class}) {
            if (raw.isAssignableFrom(kind)) return kind.getConstructor(Collection.class).newInstance(items);
        }
        return raw.getConstructor(Collection.class).newInstance(items);
    }

    private Object scalar(String type) {
        var word = new StringBuilder();
        for (char next; (next = text.charAt(at++)) != ' '; ) word.append(next == '\\' ? text.charAt(at++) : next);
        if (type.startsWith("int")) return (int) Long.parseLong(word.toString());
        if (type.equals("long")) return Long.valueOf(word.toString());
        if (type.equals("double")) return Double.valueOf(word.toString());
        if (type.equals("float")) return Float.valueOf(word.toString());
        if (type.equals("boolean")) return Boolean.valueOf(word.toString());
        if (type.startsWith("char") && !type.equals("charsequence")) return word.charAt(0);
        return word.toString();
    }

    private static java.lang.reflect.Type itemOf(java.lang.reflect.Type list) {
        if (list instanceof ParameterizedType) return ((ParameterizedType) list).getActualTypeArguments()[0];
        if (list instanceof GenericArrayType) return ((GenericArrayType) list).getGenericComponentType();
        return ((Class<?>) list).getComponentType();
    }

    private static Class<?> raw(java.lang.reflect.Type type) {
        if (type instanceof ParameterizedType) return (Class<?>) ((ParameterizedType) type).getRawType();
        if (type instanceof GenericArrayType) return Array.newInstance(raw(itemOf(type)), 0).getClass();
        return (Class<?>) type;
    }
}
