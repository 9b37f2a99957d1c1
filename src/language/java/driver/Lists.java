package gridjudge;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;
import java.util.Vector;

/** The arrays and collections in which a solution may keep a list. */
final class Lists {
    private static final List<Class<?>> COLLECTIONS = List.of(
            ArrayList.class, LinkedHashSet.class, ArrayDeque.class,
            LinkedList.class, TreeSet.class, Vector.class);

    private Lists() {}

    /** The class of a list that {@code declared} can hold, or null if it can hold none. */
    static Class<?> typeFor(Class<?> declared) {
        if (declared.isArray()) {
            return declared;
        }
        for (Class<?> type : COLLECTIONS) {
            if (declared.isAssignableFrom(type)) {
                return type;
            }
        }
        return null;
    }

    /** The {@code type} comes from {@link #typeFor}, and the items are in an ArrayList. */
    static Object make(Class<?> type, List<Object> items) {
        if (!type.isArray()) {
            return type == ArrayList.class ? items : collect(type, items);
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

    private static Object collect(Class<?> type, List<Object> items) {
        try {
            return type.getConstructor(Collection.class).newInstance(items);
        } catch (ReflectiveOperationException failure) {
            String message = "cannot make a " + type.getSimpleName();
            throw new IllegalArgumentException(message, failure.getCause());
        }
    }

    static Iterable<?> items(Object list) {
        if (list instanceof Iterable) {
            return (Iterable<?>) list;
        }
        List<Object> items = new ArrayList<>();
        for (int at = 0; at < Array.getLength(list); at++) {
            items.add(Array.get(list, at));
        }
        return items;
    }
}
