package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;

/** Makes the nodes of a class, whatever constructors the solution has given it. */
final class Maker {
    private final Class<?> type;
    /** Where a constructor's own parameters start. An inner class takes its outer object first. */
    private final int first;
    /** Null if none is of use. */
    private Constructor<?> constructor;
    private Class<?>[] parameters;
    private Object outer;

    Maker(Class<?> type) {
        this.type = type;
        first = type.isMemberClass() && !Modifier.isStatic(type.getModifiers()) ? 1 : 0;
        int leastCost = Integer.MAX_VALUE;
        for (Constructor<?> candidate : type.getDeclaredConstructors()) {
            int cost = cost(candidate.getParameterTypes());
            if (cost < leastCost) {
                leastCost = cost;
                constructor = candidate;
                parameters = candidate.getParameterTypes();
                candidate.setAccessible(true);
            }
        }
    }

    static boolean holdsInt(Class<?> type) {
        return type == int.class || type == long.class || type.isAssignableFrom(Integer.class);
    }

    /** The best takes just the value, the next best nothing, and the rest the value and more. */
    private int cost(Class<?>[] types) {
        int count = types.length - first;
        if (count == 0) {
            return 1;
        }
        if (!holdsInt(types[first])) {
            return Integer.MAX_VALUE;
        }
        return count == 1 ? 0 : count;
    }

    Object make(int value) throws ReflectiveOperationException {
        if (constructor == null) {
            return withoutConstructor(type);
        }
        Object[] arguments = new Object[parameters.length];
        if (first > 0) {
            outer = outer == null ? new Maker(type.getEnclosingClass()).make(0) : outer;
            arguments[0] = outer;
        }
        for (int at = first; at < arguments.length; at++) {
            arguments[at] = at == first ? value : empty(parameters[at]);
        }
        return constructor.newInstance(arguments);
    }

    /** Zero, false, an empty list or null. */
    private static Object empty(Class<?> type) {
        Class<?> list = type == Object.class ? null : Lists.typeFor(type);
        if (list != null) {
            return Lists.make(list, new ArrayList<>());
        }
        return Array.get(Array.newInstance(type, 1), 0);
    }

    private static Object withoutConstructor(Class<?> type) throws ReflectiveOperationException {
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Field instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        return unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), type);
    }
}
