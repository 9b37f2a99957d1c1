package gridjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;

/** A method or a constructor of the solution, and how to read and write its values. */
final class Target {
    final Class<?> owner;
    final Executable code;
    final Signature signature;
    /** One for each parameter, or null where a type does not fit. */
    private final List<Shape> shapes = new ArrayList<>();
    /** Whether {@link Json} can write its results as they are. */
    final boolean hasPlainResult;
    /** For any other result. It is null if the type does not fit. */
    private final Shape resultShape;
    /** What makes the object that the call needs, after the objects of the classes around it. */
    private final List<Constructor<?>> makers = new ArrayList<>();

    Target(Class<?> owner, Executable code, Signature signature) {
        this.owner = owner;
        this.code = code;
        this.signature = signature;
        hasPlainResult = Shape.isPlain(signature.result);
        resultShape = hasPlainResult ? null : resultAs(signature.result);
        int count = signature.types.length;
        if (code.getParameterCount() == count + (takesOuter() ? 1 : 0)) {
            // An inner class's constructor may or may not list the outer object first.
            Type[] declared = code.getGenericParameterTypes();
            for (int at = 0; at < count; at++) {
                shapes.add(Shape.of(declared[declared.length - count + at], signature.types[at]));
            }
        } else {
            shapes.add(null);
        }
    }

    private Shape resultAs(String wanted) {
        return Shape.of(((Method) code).getGenericReturnType(), wanted);
    }

    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    private boolean takesOuter() {
        return code instanceof Constructor && isInner(owner);
    }

    boolean fits() {
        return !shapes.contains(null) && (hasPlainResult || resultShape != null);
    }

    /** Whether its types are just those of the signature, which sets it apart from its overloads. */
    boolean isUsual() {
        for (Shape shape : shapes) {
            if (shape == null || !shape.isUsual) {
                return false;
            }
        }
        return true;
    }

    /** Finds out how {@link #receiver} is to make its object. */
    void findMakers() throws Misfit {
        boolean needsOwner = code instanceof Method && !Modifier.isStatic(code.getModifiers());
        Class<?> type = null;
        if (needsOwner) {
            type = owner;
        } else if (takesOuter()) {
            type = owner.getEnclosingClass();
        }
        while (type != null) {
            Class<?> outer = isInner(type) ? type.getEnclosingClass() : null;
            try {
                makers.add(0, outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer));
            } catch (NoSuchMethodException none) {
                throw new Misfit(
                        "`" + type.getSimpleName() + "` in " + Finder.FILE + " needs a constructor without parameters.");
            }
            makers.get(0).setAccessible(true);
            type = outer;
        }
    }

    /** A new object to make the call on, as LeetCode has for each case; null if none is needed. */
    Object receiver() throws ReflectiveOperationException {
        Object object = null;
        for (Constructor<?> maker : makers) {
            object = object == null ? maker.newInstance() : maker.newInstance(object);
        }
        return object;
    }

    /** What builds the nodes for one call. It is null if the call takes only plain values. */
    NodeReader reader(Requests requests) {
        return signature.takesPlainValues ? null : new NodeReader(requests);
    }

    Object[] read(Requests requests, NodeReader reader) throws ReflectiveOperationException {
        Object[] arguments = new Object[shapes.size()];
        requests.eat('[');
        for (int at = 0; requests.hasItem(); at++) {
            arguments[at] = shapes.get(at).read(requests, reader);
        }
        return arguments;
    }

    Object call(Object receiver, Object[] arguments) throws ReflectiveOperationException {
        if (code instanceof Method) {
            return evaluated(((Method) code).invoke(receiver, arguments), signature.resultRank);
        }
        List<Object> all = new ArrayList<>(Arrays.asList(arguments));
        if (receiver != null) {
            all.add(0, receiver);
        }
        return ((Constructor<?>) code).newInstance(all.toArray());
    }

    /** A list of the solution's own class may do its work only when it is read, which is part of the call. */
    private static Object evaluated(Object result, int rank) {
        if (!mayBeLazy(result, rank)) {
            return result;
        }
        List<Object> items = new ArrayList<>();
        for (Object item : (Iterable<?>) result) {
            items.add(evaluated(item, rank - 1));
        }
        return items;
    }

    private static boolean mayBeLazy(Object value, int rank) {
        if (rank == 0 || !(value instanceof Iterable)) {
            return false;
        }
        if (!holdsItsItems(value.getClass())) {
            return true;
        }
        if (rank > 1) {
            for (Object row : (Iterable<?>) value) {
                if (mayBeLazy(row, rank - 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** These are the usual lists. Any other, even of the JDK, may be a view of one of the solution's own class. */
    private static boolean holdsItsItems(Class<?> type) {
        return type == ArrayList.class
                || type == LinkedList.class
                || type.getName().equals("java.util.Arrays$ArrayList")
                || type.getName().startsWith("java.util.ImmutableCollections$");
    }

    /** A result as {@link Json} can write it. The {@code reader} has built the arguments. */
    Object plainResult(Object result, NodeReader reader) throws IllegalAccessException {
        if (hasPlainResult) {
            return result;
        }
        boolean mustAvoidInputs = signature.returnsCopy && reader != null;
        return resultShape.plain(result, mustAvoidInputs ? reader.inputs() : Set.of());
    }

    /** One of the arguments as {@link Json} can write it. */
    Object plainArgument(Object[] arguments, int at) throws IllegalAccessException {
        boolean isPlain = Shape.isPlain(signature.types[at]);
        return isPlain ? arguments[at] : shapes.get(at).plain(arguments[at], Set.of());
    }

    /** What a solution has returned, although it was to change the argument {@code at} in place. */
    Object plainStrayResult(Object result, int at) throws IllegalAccessException {
        if (result == null || Shape.isPlain(signature.types[at])) {
            return result;
        }
        Shape shape = resultAs(signature.types[at]);
        return shape == null ? null : shape.plain(result, Set.of());
    }

    Object firstArray(Object[] arguments) throws IllegalAccessException {
        for (int at = 0; at < arguments.length; at++) {
            if (signature.types[at].endsWith("[]")) {
                return plainArgument(arguments, at);
            }
        }
        return null;
    }
}
