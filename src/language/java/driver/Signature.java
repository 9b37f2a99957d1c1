package gridjudge;

/**
 * One of the problem's functions, given as {@code names;parameter types;result type;how to show
 * it}. After that comes {@code ;copy} if the result must be a deep copy.
 */
final class Signature {
    private final String[] names;
    final String[] types;
    final String result;
    /** How many lists deep the result is. */
    final int resultRank;
    final String shown;
    final boolean returnsCopy;
    /** Whether no parameter is a node or unsigned. */
    final boolean takesPlainValues;

    Signature(String text) {
        String[] parts = text.split(";");
        names = parts[0].split(",");
        types = parts[1].isEmpty() ? new String[0] : parts[1].split(",");
        result = parts[2];
        resultRank = (result.length() - result.replace("[]", "").length()) / 2;
        shown = parts[3];
        returnsCopy = parts.length > 4;
        boolean arePlain = true;
        for (String type : types) {
            arePlain &= Shape.isPlain(type);
        }
        takesPlainValues = arePlain;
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
