package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;
import java.util.Vector;

/** How to read a value of one of the signature's types as the Java type that the solution declares. */
final class Shape {
    /** The signature's scalars, and for each its usual Java type and that type's box. */
    private static final List<String> SCALARS = List.of("int", "long", "double", "bool", "char", "string");
    private static final List<Class<?>> PLAIN =
            List.of(int.class, long.class, double.class, boolean.class, char.class, String.class);
    private static final List<Class<?>> BOXED =
            List.of(Integer.class, Long.class, Double.class, Boolean.class, Character.class, String.class);
    /** For a list, the first of these that the declared type can hold. */
    private static final List<Class<?>> COLLECTIONS = List.of(
            ArrayList.class, LinkedHashSet.class, ArrayDeque.class, LinkedList.class, TreeSet.class, Vector.class);

    private final Class<?> type;
    /** Null for a scalar. */
    private final Shape item;
    /** Whether no scalar had to be widened. */
    final boolean isUsual;

    private Shape(Class<?> type, Shape item, boolean isUsual) {
        this.type = type;
        this.item = item;
        this.isUsual = isUsual;
    }

    /** Null if {@code declared} cannot hold a {@code wanted}. */
    static Shape of(Type declared, String wanted) {
        if (declared instanceof WildcardType) {
            return of(((WildcardType) declared).getUpperBounds()[0], wanted);
        }
        Class<?> raw = raw(declared);
        if (!wanted.endsWith("[]")) {
            return scalar(raw, wanted);
        }
        Type inner = raw.isArray() ? raw.getComponentType() : Object.class;
        if (declared instanceof GenericArrayType) {
            inner = ((GenericArrayType) declared).getGenericComponentType();
        } else if (declared instanceof ParameterizedType && Iterable.class.isAssignableFrom(raw)) {
            inner = ((ParameterizedType) declared).getActualTypeArguments()[0];
        }
        Shape item = of(inner, wanted.substring(0, wanted.length() - 2));
        for (Class<?> type : raw.isArray() ? List.<Class<?>>of(raw) : COLLECTIONS) {
            if (item != null && raw.isAssignableFrom(type)) {
                return new Shape(type, item, item.isUsual);
            }
        }
        return null;
    }

    private static Shape scalar(Class<?> raw, String wanted) {
        int usual = SCALARS.indexOf(wanted);
        // An int or a long may be read as a wider number, and a char as a string.
        int widest = wanted.equals("char") ? SCALARS.indexOf("string") : Math.max(usual, SCALARS.indexOf("double"));
        for (int at = usual; at <= widest; at++) {
            if (raw == PLAIN.get(at) || raw.isAssignableFrom(BOXED.get(at))) {
                return new Shape(PLAIN.get(at), null, at == usual);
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

    Object read(Requests requests) {
        if (item == null) {
            return readScalar(requests);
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
            items.add(item.read(requests));
        }
        if (!type.isArray()) {
            return collect(items);
        }
        Object array = Array.newInstance(type.getComponentType(), items.size());
        if (array instanceof Object[]) {
            return items.toArray((Object[]) array);
        }
        for (int at = 0; at < items.size(); at++) {
            Array.set(array, at, items.get(at));
        }
        return array;
    }

    private Object collect(List<Object> items) {
        try {
            return type == ArrayList.class ? items : type.getConstructor(Collection.class).newInstance(items);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalArgumentException("cannot make a " + type.getSimpleName(), failure.getCause());
        }
    }

    private Object readScalar(Requests requests) {
        if (type == int.class) {
            return (int) requests.integer();
        } else if (type == long.class) {
            return requests.integer();
        } else if (type == double.class) {
            return Double.valueOf(requests.word());
        } else if (type == boolean.class) {
            return Boolean.valueOf(requests.word());
        } else if (type == char.class) {
            return requests.character();
        }
        return requests.string();
    }
}
