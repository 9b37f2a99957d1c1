package gridjudge;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The judge's requests, one in hand at a time. They are compact JSON, and trusted to be well formed. */
final class Requests {
    private final InputStream input;
    private byte[] bytes = new byte[1 << 16];
    private int filled;
    /** Where the request in hand starts and ends, and how far it has been read. */
    private int start;
    private int end;
    private int at;
    private int[] numbers = new int[64];

    Requests(String path) throws IOException {
        input = new FileInputStream(path);
    }

    /** Moves on to the next request. False if there are no more. */
    boolean next() throws IOException {
        start = end;
        do {
            if (end == filled && !fill()) {
                return false;
            }
        } while (bytes[end++] != '\n');
        at = start;
        return true;
    }

    private boolean fill() throws IOException {
        if (start > 0) {
            System.arraycopy(bytes, start, bytes, 0, filled - start);
            filled -= start;
            end = filled;
            start = 0;
        } else if (filled == bytes.length) {
            bytes = Arrays.copyOf(bytes, filled * 2);
        }
        int count = input.read(bytes, filled, bytes.length - filled);
        filled += Math.max(count, 0);
        return count > 0;
    }

    /** Whether the request in hand starts with null, as no list of arguments does. */
    boolean isControl() {
        return bytes[start + 1] == 'n';
    }

    int length() {
        return end - start;
    }

    boolean eat(char wanted) {
        boolean found = bytes[at] == wanted;
        at += found ? 1 : 0;
        return found;
    }

    boolean eatNull() {
        boolean found = bytes[at] == 'n';
        at += found ? "null".length() : 0;
        return found;
    }

    /** Steps to the next item of an open list, or else past its end. */
    boolean hasItem() {
        return eat(',') || !eat(']');
    }

    long integer() {
        long sign = eat('-') ? -1 : 1;
        long value = 0;
        while (bytes[at] >= '0' && bytes[at] <= '9') {
            value = value * 10 + bytes[at++] - '0';
        }
        return sign * value;
    }

    String word() {
        int from = at;
        while (bytes[at] != ',' && bytes[at] != ']') {
            at++;
        }
        return text(from, at);
    }

    char character() {
        if (bytes[at + 1] == '\\' || bytes[at + 1] < 0) {
            return string().charAt(0);
        }
        at += 3;
        return (char) bytes[at - 2];
    }

    /** Undoes the escapes in place, which only ever shortens the text. */
    String string() {
        int from = ++at;
        int to = from;
        // The text up to the last escape that is no single byte, if there has been one.
        StringBuilder earlier = null;
        while (!eat('"')) {
            int letter = eat('\\') ? escaped() : bytes[at++];
            if (letter <= Byte.MAX_VALUE) {
                bytes[to++] = (byte) letter;
            } else {
                earlier = earlier == null ? new StringBuilder() : earlier;
                earlier.append(text(from, to)).append((char) letter);
                to = from;
            }
        }
        return earlier == null ? text(from, to) : earlier.append(text(from, to)).toString();
    }

    private String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    private int escaped() {
        byte letter = bytes[at++];
        if (letter == 'u') {
            at += 4;
            return Integer.parseInt(text(at - 4, at), 16);
        }
        int known = "ntrbf".indexOf(letter);
        return known < 0 ? letter : "\n\t\r\b\f".charAt(known);
    }

    /** The rest of an open list. Boards are made of these and {@link #chars}, so they are not boxed. */
    int[] ints() {
        int count = 0;
        while (hasItem()) {
            if (count == numbers.length) {
                numbers = Arrays.copyOf(numbers, count * 2);
            }
            numbers[count++] = (int) integer();
        }
        return Arrays.copyOf(numbers, count);
    }

    char[] chars() {
        StringBuilder row = new StringBuilder();
        while (hasItem()) {
            row.append(character());
        }
        return row.toString().toCharArray();
    }
}
