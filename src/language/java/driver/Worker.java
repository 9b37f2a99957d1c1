package gridjudge;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The Java side of the worker protocol. It is compiled once and reaches a solution by reflection.
 * The driver has no lambdas, since the first one would double the time that the JVM takes to start.
 *
 * <p>The arguments are the folder of the solution's classes; {@code class}, {@code codec},
 * {@code function} or the position of an in-place parameter; and each function's {@link Signature},
 * the entry first.
 */
public final class Worker implements Runnable {
    /** A request longer than this is worth telling the judge when its call starts and stops. */
    private static final int LARGE_REQUEST = 4096;
    private static final String STACK_MB = System.getenv("GRIDJUDGE_STACK_MB");
    /** Made in advance, since a full heap may leave no room for it. */
    private static final byte[] OUT_OF_MEMORY = "error memory \"\"\n".getBytes(StandardCharsets.UTF_8);
    private static final String IN_THREAD = "In a thread that the solution started:\n";
    private static final String STACK_ADVICE = "\nThe recursion has no end, or that thread needs a larger stackSize.";

    private final File folder;
    /** {@code class}, {@code codec}, {@code function}, or the in-place parameter's position. */
    private final String kind;
    /** The entry's signature, and then each method's. */
    private final String[] signatures;
    private final Requests requests = new Requests("/dev/fd/3");
    private final OutputStream answers = new FileOutputStream("/dev/fd/4", true);
    private final Prints prints = Prints.install();
    /** Null for a solution that starts no threads, which then costs nothing. */
    private final ThreadFailures threadFailures = Stopwatch.MAY_START_THREADS ? ThreadFailures.install() : null;
    private final Stopwatch stopwatch = new Stopwatch();
    private final Json line = new Json();
    private final Map<String, Target> methods = new HashMap<>();
    private Target entry;
    /** Whether a control request has come. */
    private boolean isSwitched;

    private Worker(String[] args) throws IOException {
        folder = new File(args[0]);
        kind = args[1];
        signatures = Arrays.copyOfRange(args, 2, args.length);
    }

    public static void main(String[] args) throws IOException {
        // Java's frames hold no arrays, so a quarter is plenty. The JVM takes seconds to unwind the
        // whole, and recursion without end would then meet the time limit first.
        long stackBytes = STACK_MB == null ? 0 : (Long.parseLong(STACK_MB) << 20) / 4;
        new Thread(null, new Worker(args), "solution", stackBytes).start();
    }

    @Override
    public void run() {
        try {
            serve();
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(1);
        }
        // Threads that the solution left behind would keep the JVM alive.
        Runtime.getRuntime().halt(0);
    }

    /** A spare does what it can without the solution, and goes on when the judge sends a line. */
    private boolean waitForSolution() throws IOException {
        Class<?>[] neededSoon = {Finder.class, Signature.class, Target.class, Shape.class, Lists.class, Maker.class};
        for (Class<?> type : neededSoon) {
            // This has the JVM verify and link the class.
            type.getDeclaredMethods();
        }
        return requests.next();
    }

    private void serve() throws IOException {
        if (System.getenv("GRIDJUDGE_SPARE") != null && !waitForSolution()) {
            return;
        }
        try {
            load();
            say("ready");
        } catch (Misfit misfit) {
            fail(misfit.kind, misfit.getMessage());
            return;
        } catch (Throwable thrown) {
            report(thrown, false);
            return;
        }
        while (requests.next()) {
            if (requests.isControl()) {
                isSwitched = true;
                line.raw("ok 0 ").value(Switches.control(requests));
                send();
            } else {
                answer();
            }
        }
    }

    private void answer() throws IOException {
        Throwable thrown = null;
        try {
            if (isClass()) {
                callClass();
            } else {
                callFunction();
            }
        } catch (Throwable caught) {
            thrown = caught;
        }
        // What went wrong in another thread comes first, since the caller is interrupted for it.
        Throwable inThread = threadFailures == null ? null : threadFailures.callEnds();
        if (isSwitched && (inThread != null || thrown != null)) {
            fail("crash", Switches.complaint());
        } else if (inThread != null) {
            report(inThread, true);
        } else if (thrown != null) {
            report(thrown, false);
        } else {
            send();
        }
    }

    private boolean isClass() {
        return kind.equals("class") || kind.equals("codec");
    }

    private void load() throws Misfit, ClassNotFoundException {
        Finder finder = new Finder(folder);
        Signature signature = new Signature(signatures[0]);
        List<Signature> ofMethods = new ArrayList<>();
        for (int at = 1; at < signatures.length; at++) {
            ofMethods.add(new Signature(signatures[at]));
        }
        if (kind.equals("codec")) {
            entry = finder.codec(signature, ofMethods);
        } else {
            entry = isClass() ? finder.constructor(signature) : finder.function(signature);
        }
        entry.findMakers();
        for (Signature method : ofMethods) {
            methods.put(method.name(), finder.method(entry.owner, method));
        }
        // Static initialisers belong to loading, not to the first call.
        Class.forName(entry.owner.getName());
    }

    private void callFunction() throws IOException, ReflectiveOperationException {
        NodeReader reader = entry.reader(requests);
        Object[] arguments = entry.read(requests, reader);
        start();
        Object result = entry.call(entry.receiver(), arguments);
        stop();
        Object aside = null;
        if (!kind.equals("function")) {
            int inPlace = Integer.parseInt(kind);
            aside = entry.plainStrayResult(result, inPlace);
            result = entry.plainArgument(arguments, inPlace);
        } else {
            result = entry.plainResult(result, reader);
            if (entry.signature.returnsCopy) {
                aside = entry.plainArgument(arguments, 0);
            } else if (result == null && entry.hasPlainResult) {
                aside = entry.firstArray(arguments);
            }
        }
        line.value(result);
        if (aside != null) {
            line.raw("\t").value(aside);
        }
    }

    /** All arguments are read before the first call, so that reading them is not timed. */
    private void callClass() throws IOException, ReflectiveOperationException {
        List<Target> targets = new ArrayList<>();
        requests.eat('[');
        requests.eat('[');
        while (requests.hasItem()) {
            targets.add(methods.getOrDefault(requests.string(), entry));
        }
        requests.eat(',');
        requests.eat('[');
        Object[][] arguments = new Object[targets.size()][];
        for (int at = 0; requests.hasItem(); at++) {
            Target target = targets.get(at);
            arguments[at] = target.read(requests, target.reader(requests));
        }
        Object[] results = new Object[arguments.length];
        start();
        Object object = entry.call(entry.receiver(), arguments[0]);
        for (int at = 1; at < arguments.length; at++) {
            Target target = targets.get(at);
            results[at] = snapshot(target, target.call(object, arguments[at]));
        }
        stop();
        line.value(results);
    }

    /** A method's result as it is now. Walking over its nodes is not the solution's work. */
    private Object snapshot(Target method, Object result) throws IllegalAccessException {
        if (result instanceof CharSequence && kind.equals("codec")) {
            return Json.exactly((CharSequence) result);
        }
        if (method.hasPlainResult) {
            return Json.snapshot(result);
        }
        stopwatch.pause();
        Object written = Json.snapshot(method.plainResult(result, null));
        stopwatch.resume();
        return written;
    }

    private void start() throws IOException {
        if (requests.length() > LARGE_REQUEST) {
            say("start");
        }
        if (threadFailures != null) {
            threadFailures.callStarts();
        }
        stopwatch.start();
    }

    private void stop() throws IOException {
        long spent = stopwatch.stop();
        if (requests.length() > LARGE_REQUEST) {
            say("stop");
        }
        line.raw("ok ").number(spent).raw(" ");
    }

    /** {@code endedThread} says that the exception ended a thread that the solution started. */
    private void report(Throwable thrown, boolean endedThread) throws IOException {
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        // A full heap may leave no room to load the class that finds the cause.
        if (thrown instanceof OutOfMemoryError || Traces.rootCause(thrown) instanceof OutOfMemoryError) {
            prints.drain();
            answers.write(OUT_OF_MEMORY);
            return;
        }
        Throwable cause = Traces.rootCause(thrown);
        if (!(cause instanceof StackOverflowError)) {
            fail("crash", (endedThread ? IN_THREAD : "") + Traces.describe(thrown));
            return;
        }
        boolean wasInOtherThread = endedThread || threadFailures != null && cause != thrown;
        if (wasInOtherThread && STACK_MB != null) {
            // The generous stack is not that thread's, so the judge must not say that it overflowed.
            fail("crash", IN_THREAD + cause + Traces.frames(cause, 1) + STACK_ADVICE);
        } else {
            fail("stack", Traces.frames(cause, 1).trim());
        }
    }

    private void fail(String errorKind, String words) throws IOException {
        line.clear();
        line.raw("error " + errorKind + " ").value(words.replace(Finder.PACKAGE + ".", ""));
        send();
    }

    private void say(String word) throws IOException {
        line.raw(word);
        send();
    }

    private void send() throws IOException {
        prints.drain();
        line.raw("\n").moveTo(answers);
    }
}
