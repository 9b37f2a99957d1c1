package gridjudge;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;

/** A line for the judge in the making. Values are written as what they are, not what was declared. */
final class Json {
    /** Deeper than any signature. It ends a list that holds itself. */
    private static final int MAX_DEPTH = 10;

    private final StringBuilder text = new StringBuilder();

    /** A result as it is now, since a later call may change an array that an earlier one returned. */
    static Object snapshot(Object value) {
        return value == null || value instanceof Number ? value : new Json().value(value);
    }

    /** A codec's string. Half of a surrogate pair has no UTF-8, and must come back all the same. */
    static Json exactly(CharSequence string) {
        Json json = new Json().raw("\"");
        for (int at = 0; at < string.length(); at++) {
            char letter = string.charAt(at);
            if (Character.isSurrogate(letter)) {
                json.raw("\\u").raw(Integer.toHexString(letter));
            } else {
                json.escape(letter);
            }
        }
        return json.raw("\"");
    }

    Json raw(String piece) {
        text.append(piece);
        return this;
    }

    Json number(long number) {
        text.append(number);
        return this;
    }

    Json value(Object value) {
        write(value, 0);
        return this;
    }

    void clear() {
        text.setLength(0);
    }

    void moveTo(OutputStream output) throws IOException {
        output.write(text.toString().getBytes(StandardCharsets.UTF_8));
        clear();
    }

    private void write(Object value, int depth) {
        if (value instanceof Json) {
            text.append(((Json) value).text);
        } else if (value == null || depth > MAX_DEPTH) {
            text.append("null");
        } else if (value instanceof Boolean
                || value instanceof Number && Double.isFinite(((Number) value).doubleValue())) {
            text.append(value);
        } else if (value instanceof Iterable || value.getClass().isArray()) {
            text.append('[');
            writeItems(value, depth + 1);
            int last = text.length() - 1;
            if (text.charAt(last) == ',') {
                text.setLength(last);
            }
            text.append(']');
        } else {
            String string = value.toString();
            text.append('"');
            for (int at = 0; at < string.length(); at++) {
                escape(string.charAt(at));
            }
            text.append('"');
        }
    }

    /** Writes a comma after each item. */
    private void writeItems(Object list, int depth) {
        if (list instanceof char[]) {
            for (char item : (char[]) list) {
                text.append('"');
                escape(item);
                text.append('"').append(',');
            }
        } else if (list instanceof int[]) {
            for (int item : (int[]) list) {
                text.append(item).append(',');
            }
        } else if (list instanceof Iterable) {
            for (Object item : (Iterable<?>) list) {
                write(item, depth);
                text.append(',');
            }
        } else {
            int length = Array.getLength(list);
            for (int at = 0; at < length; at++) {
                write(list instanceof Object[] ? ((Object[]) list)[at] : Array.get(list, at), depth);
                text.append(',');
            }
        }
    }

    private void escape(char letter) {
        if (letter < ' ') {
            text.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
        } else if (letter == '"' || letter == '\\') {
            text.append('\\').append(letter);
        } else {
            text.append(letter);
        }
    }
}
