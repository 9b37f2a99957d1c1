package gridjudge;

import java.util.Locale;

/** The signature's node types, each with its usual class and the fields that link its nodes. */
enum NodeKind {
    LIST("ListNode", "next"),
    TREE("TreeNode", "left", "right"),
    IN_TREE("TreeNode", "left", "right"),
    GRAPH("Node", "neighbors"),
    RANDOM_LIST("Node", "next", "random");

    final String className;
    final String[] links;

    NodeKind(String className, String... links) {
        this.className = className;
        this.links = links;
    }

    /** The kind of node in a type such as {@code tree[]}, or null if it holds none. */
    static NodeKind in(String type) {
        String name = type.replace("[]", "").toUpperCase(Locale.ROOT);
        for (NodeKind kind : values()) {
            if (kind.name().equals(name)) {
                return kind;
            }
        }
        return null;
    }

    /** What a solution's own class for these nodes must be like. */
    String demand() {
        return "`" + className + "` must be a class with these fields: val, "
                + String.join(", ", links) + ".";
    }
}
