package gridjudge;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;

/**
 * The class that a solution declares for some kind of node. It may be the solution's own, so nodes
 * are reached only by their fields, and never through equals, hashCode or toString.
 */
final class NodeClass {
    /** The positions of the links, as {@link NodeKind} lists them. */
    static final int NEXT = 0;
    static final int RANDOM = 1;
    static final int LEFT = 0;
    static final int RIGHT = 1;
    private static final int NEIGHBORS = 0;

    final NodeKind kind;
    private final Field value;
    private final Field[] links;
    private final Maker maker;

    private NodeClass(Class<?> type, NodeKind kind, Field value, Field[] links) {
        this.kind = kind;
        this.value = value;
        this.links = links;
        maker = new Maker(type);
    }

    /** Null if {@code type} cannot stand for that kind of node. */
    static NodeClass of(Class<?> type, NodeKind kind) {
        Field value = field(type, "val");
        if (value == null || !Maker.holdsInt(value.getType()) || !canBeFilled(type)) {
            return null;
        }
        Field[] links = new Field[kind.links.length];
        for (int at = 0; at < links.length; at++) {
            links[at] = field(type, kind.links[at]);
            if (links[at] == null || !canLink(links[at].getType(), type, kind)) {
                return null;
            }
        }
        return new NodeClass(type, kind, value, links);
    }

    /** Not even reflection can set the fields of a record. */
    private static boolean canBeFilled(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers())
                && !type.getSuperclass().getName().equals("java.lang.Record");
    }

    private static boolean canLink(Class<?> link, Class<?> node, NodeKind kind) {
        return kind == NodeKind.GRAPH ? Lists.typeFor(link) != null : link.isAssignableFrom(node);
    }

    /** A field of the solution's own classes. Only the JDK's have no class loader. */
    private static Field field(Class<?> type, String name) {
        for (; type != null && type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name) && !Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        return null;
    }

    Object make(int number) throws ReflectiveOperationException {
        Object node = maker.make(number);
        value.set(node, number);
        return node;
    }

    /** A boxed number, unless the class lets a solution store something else. */
    Object value(Object node) throws IllegalAccessException {
        return value.get(node);
    }

    boolean holds(Object node, int number) throws IllegalAccessException {
        Object own = value(node);
        return own instanceof Number && ((Number) own).doubleValue() == number;
    }

    Object follow(Object node, int link) throws IllegalAccessException {
        return links[link].get(node);
    }

    void link(Object node, int link, Object target) throws IllegalAccessException {
        links[link].set(node, target);
    }

    Iterable<?> neighbors(Object node) throws IllegalAccessException {
        Object list = follow(node, NEIGHBORS);
        return list == null ? List.of() : Lists.items(list);
    }

    void setNeighbors(Object node, List<Object> neighbors) throws IllegalAccessException {
        link(node, NEIGHBORS, Lists.make(Lists.typeFor(links[NEIGHBORS].getType()), neighbors));
    }
}
