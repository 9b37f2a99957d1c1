package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** How to read a value of one of the signature's types as the Java type that the solution declares. */
final class Shape {
    /** The signature's scalars, and for each its usual Java type and that type's box. */
    private static final List<String> SCALARS = List.of("int", "long", "double", "bool", "char", "string");
    private static final List<Class<?>> PLAIN =
            List.of(int.class, long.class, double.class, boolean.class, char.class, String.class);
    private static final List<Class<?>> BOXED =
            List.of(Integer.class, Long.class, Double.class, Boolean.class, Character.class, String.class);

    private final Class<?> type;
    /** Null unless the signature has an array. */
    private final Shape item;
    /** Null unless the signature has a node. */
    private final NodeClass nodes;
    /** Whether no scalar had to be widened. */
    final boolean isUsual;

    private Shape(Class<?> type, Shape item, NodeClass nodes, boolean isUsual) {
        this.type = type;
        this.item = item;
        this.nodes = nodes;
        this.isUsual = isUsual;
    }

    /** Whether the solution's values of this type go to the judge just as they are. */
    static boolean isPlain(String wanted) {
        return wanted.equals("void") || SCALARS.contains(wanted.replace("[]", ""));
    }

    /** Null if {@code declared} cannot hold a {@code wanted}. */
    static Shape of(Type declared, String wanted) {
        if (declared instanceof WildcardType) {
            return of(((WildcardType) declared).getUpperBounds()[0], wanted);
        }
        Class<?> raw = raw(declared);
        if (!wanted.endsWith("[]")) {
            return leaf(raw, wanted);
        }
        Type inner = raw.isArray() ? raw.getComponentType() : Object.class;
        if (declared instanceof GenericArrayType) {
            inner = ((GenericArrayType) declared).getGenericComponentType();
        } else if (declared instanceof ParameterizedType && Iterable.class.isAssignableFrom(raw)) {
            inner = ((ParameterizedType) declared).getActualTypeArguments()[0];
        }
        Shape item = of(inner, wanted.substring(0, wanted.length() - 2));
        Class<?> list = Lists.typeFor(raw);
        return item == null || list == null ? null : new Shape(list, item, null, item.isUsual);
    }

    private static Shape leaf(Class<?> raw, String wanted) {
        if (isPlain(wanted)) {
            return scalar(raw, wanted);
        }
        if (wanted.equals("uint32")) {
            // An int gets the bits, and a wider type the number itself.
            return scalar(raw, "int");
        }
        NodeKind kind = NodeKind.in(wanted);
        NodeClass nodes = NodeClass.of(raw, kind);
        boolean isUsual = raw.getSimpleName().equals(kind.className);
        return nodes == null ? null : new Shape(raw, null, nodes, isUsual);
    }

    private static Shape scalar(Class<?> raw, String wanted) {
        if (wanted.equals("double") && (raw == float.class || raw == Float.class)) {
            return new Shape(float.class, null, null, false);
        }
        int usual = SCALARS.indexOf(wanted);
        // An int or a long may be read as a wider number, and a char as a string.
        int widest = wanted.equals("char") ? SCALARS.indexOf("string") : Math.max(usual, SCALARS.indexOf("double"));
        for (int at = usual; at <= widest; at++) {
            if (raw == PLAIN.get(at) || raw.isAssignableFrom(BOXED.get(at))) {
                return new Shape(PLAIN.get(at), null, null, at == usual);
            }
        }
        return null;
    }

    private static Class<?> raw(Type type) {
        if (type instanceof ParameterizedType) {
            return raw(((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            return Array.newInstance(raw(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    /** The {@code reader} may be null if the signature has no nodes. */
    Object read(Requests requests, NodeReader reader) throws ReflectiveOperationException {
        if (item == null) {
            return nodes == null ? readScalar(requests) : reader.read(nodes);
        }
        requests.eat('[');
        if (type == char[].class) {
            return requests.chars();
        }
        if (type == int[].class) {
            return requests.ints();
        }
        List<Object> items = new ArrayList<>();
        while (requests.hasItem()) {
            items.add(item.read(requests, reader));
        }
        return Lists.make(type, items);
    }

    /**
     * A value whose type is not {@link #isPlain}, as one that {@link Json} can write. Each of the
     * nodes in {@code inputs} becomes a marker.
     */
    Object plain(Object value, Set<Object> inputs) throws IllegalAccessException {
        if (nodes != null) {
            return new NodeWriter(nodes, inputs).plain(value);
        }
        if (value instanceof Integer) {
            return Integer.toUnsignedLong((Integer) value);
        }
        if (item == null || value == null) {
            return value;
        }
        List<Object> items = new ArrayList<>();
        for (Object each : Lists.items(value)) {
            items.add(item.plain(each, inputs));
        }
        return items;
    }

    private Object readScalar(Requests requests) {
        if (type == int.class) {
            return (int) requests.integer();
        } else if (type == long.class) {
            return requests.integer();
        } else if (type == double.class) {
            return Double.valueOf(requests.word());
        } else if (type == float.class) {
            return Float.valueOf(requests.word());
        } else if (type == boolean.class) {
            return Boolean.valueOf(requests.word());
        } else if (type == char.class) {
            return requests.character();
        }
        return requests.string();
    }
}
