package gridjudge;

/** One of the problem's functions, given as {@code names;parameter types;how to show it}. */
final class Signature {
    private final String[] names;
    final String[] types;
    final String shown;

    Signature(String text) {
        String[] parts = text.split(";");
        names = parts[0].split(",");
        types = parts[1].isEmpty() ? new String[0] : parts[1].split(",");
        shown = parts[2];
    }

    String name() {
        return names[0];
    }

    /** Whether {@code name} is one of its names, whatever the case and the underscores. */
    boolean answersTo(String name) {
        for (String own : names) {
            if (own.replace("_", "").equalsIgnoreCase(name.replace("_", ""))) {
                return true;
            }
        }
        return false;
    }
}
