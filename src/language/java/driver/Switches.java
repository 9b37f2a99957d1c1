package gridjudge;

import java.util.Arrays;

/** The switches and the step counters of a program that holds many edits. */
public final class Switches {
    private static final int CAPACITY = 8192;
    public static final int[] SETTINGS = new int[CAPACITY];
    private static final long[] COUNTS = new long[CAPACITY];
    /** Made in advance, since recording a stack is slow. */
    private static final Error OUT_OF_STEPS = new Error("out of steps");

    private static long stepsLeft = Long.MAX_VALUE;
    private static boolean isTimed;
    private static int lastCounter;
    private static long lastTime;

    private Switches() {}

    public static boolean step(int counter) {
        long cost = 1;
        int charged = counter;
        if (isTimed) {
            long now = System.nanoTime();
            cost = lastTime == 0 ? 0 : now - lastTime;
            charged = lastCounter;
            lastCounter = counter;
            lastTime = now;
        }
        COUNTS[charged] += cost;
        stepsLeft -= cost;
        if (stepsLeft < 0) {
            throw OUT_OF_STEPS;
        }
        return true;
    }

    /** Obeys the control request in hand, and returns the counts that it asks for. */
    static long[] control(Requests request) {
        request.word();
        stepsLeft = next(request);
        isTimed = next(request) == 1;
        lastTime = 0;
        long[] taken = Arrays.copyOf(COUNTS, (int) next(request));
        Arrays.fill(COUNTS, 0, taken.length, 0);
        Arrays.fill(SETTINGS, 0);
        while (request.hasItem()) {
            SETTINGS[(int) request.integer()] = (int) next(request);
        }
        return taken;
    }

    private static long next(Requests request) {
        request.eat(',');
        return request.integer();
    }

    /** The words for an error. Its own are of no use to a search, and slow to find. */
    static String complaint() {
        return stepsLeft < 0 ? OUT_OF_STEPS.getMessage() : "";
    }
}
