package gridjudge;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Measures the CPU time of a call: that of the calling thread, and of any that the solution starts. */
final class Stopwatch {
    /** Whether the solution names anything that starts threads. If not, one clock is enough. */
    static final boolean MAY_START_THREADS = Boolean.getBoolean("gridjudge.threads");

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private long ownAtStart;
    private long othersAtStart;

    void start() {
        if (MAY_START_THREADS) {
            othersAtStart = ThreadTimes.ofOtherThreads();
        }
        ownAtStart = threads.getCurrentThreadCpuTime();
    }

    /** Stops counting the calling thread's time, until {@link #resume}. */
    void pause() {
        ownAtStart -= threads.getCurrentThreadCpuTime();
    }

    void resume() {
        ownAtStart += threads.getCurrentThreadCpuTime();
    }

    /** The nanoseconds since {@link #start}. */
    long stop() {
        long spent = threads.getCurrentThreadCpuTime() - ownAtStart;
        if (MAY_START_THREADS) {
            spent += Math.max(0, ThreadTimes.ofOtherThreads() - othersAtStart);
        }
        return spent;
    }
}
