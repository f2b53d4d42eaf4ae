package clew;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Follows the calls and lines of a program, and writes the events that `compiled/events.py` reads.
 */
public final class Run {
    private static final int SETS = 1, CHANGES = 2, PRINTS = 4;
    private static final int DEEPEST = 50_000, SAFE_DEPTH = 25, MOST_RECURSIONS = 100,
                             MOST_LOOKS = 20_000;

    /** Ends the program. Once it has been thrown, every line throws it again. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    private static final class Frame {
        int function, line, effects;
        boolean isLogged, hasValue, hasRaised;
        Object value;
    }

    static Run now;

    final Order order;
    final Console console;
    final Holders holders;
    final List<Class<?>> classes = new ArrayList<>();
    Thread thread;
    boolean hasSearched, isShortOfInput;

    private final Writer events;
    private final List<Frame> frames = new ArrayList<>();
    private final Map<Integer, Integer> counts = new HashMap<>();
    private final Set<Integer> settled = new HashSet<>();
    private int searchDepth, skippedDepth, callDepth, loggedDepth; // 0 while there is none
    private boolean hasRecursed, isCalled, isStopped;
    private long steps, otherLines, looks, printed;
    private Throwable lastError;

    Run(Order order, Writer events, Console console) {
        this.order = order;
        this.events = events;
        this.console = console;
        holders = new Holders(this);
        frames.add(new Frame());
    }

    /**
     * Returns the run, unless this is one of the program's other threads, which are not followed.
     */
    private static Run followed() {
        Run run = now;
        if (run.isStopped) throw new Stop();
        return run.thread == Thread.currentThread() ? run : null;
    }

    public static void loaded(Class<?> type) {
        now.classes.add(type);
    }

    /** A function that is recursive is given as the number of its name, and any other as 0. */
    public static void enter(
        int function, int recursive, Object self, String names, Object[] values) {
        Run run = followed();
        if (run != null) run.onEnter(function, recursive, self, names, values);
    }

    public static boolean isAwaited() {
        boolean isFirst = now.order.awaited >= 0 && !now.isCalled;
        now.isCalled = true;
        return isFirst;
    }

    public static int given(int index) {
        return now.order.given[index];
    }

    public static boolean notes() {
        Run run = followed();
        return run != null && run.order.isDetailed && run.isRecording()
            && (run.top().effects & (SETS | CHANGES)) != 0;
    }

    public static boolean line(int line, int effects, int probe, Object[] variables) {
        Run run = followed();
        if (run == null) return true;
        if (variables != null) run.log("[\"V\"," + probe + "," + Values.glimpses(variables) + "]");
        run.onLine(line, effects);
        return true;
    }

    /** Within a statement of several lines. */
    public static <T> T at(int line, int effects, T value) {
        Run run = followed();
        if (run != null && run.top().line != line) run.onLine(line, effects);
        return value;
    }

    public static boolean looks() {
        Run run = followed();
        return run != null && run.searchDepth + run.skippedDepth == 0 && !run.order.plantsLate
            && !run.order.plantings.isEmpty() && ++run.looks < MOST_LOOKS;
    }

    public static void look(Object self, String names, Object[] values) {
        now.holders.plant(now.holders.find(true, self, names, values), false);
    }

    public static int fill(int site, Object table, int row, int col) {
        Run run = followed();
        if (run != null) run.holders.noteWrite(site, table, row, col, run.searchDepth > 0);
        return col;
    }

    public static void returns(Object value) {
        Run run = followed();
        if (run == null) return;
        run.top().hasValue = true;
        run.top().value = value;
    }

    public static void raises(Throwable error) {
        Run run = followed();
        if (run == null) return;
        run.top().hasRaised = true;
        if (error != run.lastError) run.logEnding("Y", error);
        run.lastError = error;
    }

    /** A write that Landlock refused ends the run, even if the program would go on without it. */
    public static void catches(Throwable error) {
        if (followed() != null && causeOf(error).equals("denied")) throw now.stop("denied", "");
    }

    private static String causeOf(Throwable error) {
        for (Throwable each = error; each != null; each = each.getCause()) {
            boolean isDenied = each instanceof AccessDeniedException
                || String.valueOf(each.getMessage()).contains("Permission denied");
            if (each instanceof IOException) return isDenied ? "denied" : "file";
        }
        return "error";
    }

    public static void leave(int lastLine) {
        Run run = followed();
        if (run != null) run.onLeave(lastLine);
    }

    private Frame top() {
        return frames.get(depth());
    }

    int depth() {
        return frames.size() - 1;
    }

    private boolean isRecording() {
        return searchDepth > 0 && top().isLogged;
    }

    synchronized void log(String event) {
        try {
            if (!isStopped) events.write(event + ";\n");
        } catch (IOException error) {
            isStopped = true;
        }
    }

    private void notePrinted() {
        if (console.size() > printed) log("[\"P\"," + (printed = console.size()) + "]");
    }

    Stop stop(String cause, String words) {
        if (cause.equals("exit") || cause.equals("input")) makeCallAtLast();
        notePrinted();
        log("[\"X\",\"" + cause + "\"," + top().line + "," + Values.text(words) + "]");
        finish();
        return new Stop();
    }

    void logEnding(String kind, Throwable error) {
        int line = top().line;
        for (StackTraceElement place : error.getStackTrace()) {
            if (place.getFileName() != null && place.getFileName().equals(Server.programFile)) {
                line = place.getLineNumber();
                break;
            }
        }
        String words = error.getClass().getSimpleName()
            + (error.getMessage() == null ? "" : ": " + error.getMessage());
        log("[\"" + kind + "\",\"" + causeOf(error) + "\"," + line + "," + Values.text(words)
            + "]");
    }

    void finish() {
        notePrinted();
        log("[\"Z\"," + otherLines + "," + holders.isPlanted + "," + isShortOfInput + "]");
        isStopped = true;
    }

    void makeCallAtLast() {
        if (order.awaited < 0 || isCalled || isStopped) return;
        log("[\"M\"]");
        Server.makeCall();
    }

    /** Notes what the line that has just run did. */
    private void settle() {
        if (searchDepth > 0 && (top().effects & CHANGES) != 0) holders.noteChanges();
        if (searchDepth > 0 && order.recordsWrites && (top().effects & PRINTS) != 0) notePrinted();
    }

    private void onLine(int line, int effects) {
        settle();
        top().line = line;
        top().effects = effects;
        if (isRecording()) log(Integer.toString(line));
        if (isRecording() ? ++steps >= order.mostSteps : ++otherLines > order.mostOtherLines)
            throw stop("lines", "");
    }

    /** Decides whether this first call of a recursion is the one that was asked for. */
    private void beginRecursion(int function) {
        int number = counts.merge(function, 1, Integer::sum);
        if (settled.contains(function) && !order.plantings.isEmpty() && order.awaited < 0)
            throw stop("next", "");
        hasSearched = true;
        if (settled.contains(function)
            || (order.number > 0 ? order.number != number : number > MOST_RECURSIONS)) {
            skippedDepth = depth();
            log("[\"K\"]");
            return;
        }
        notePrinted();
        searchDepth = depth();
        steps = loggedDepth = 0;
        hasRecursed = false;
        holders.forget();
    }

    private void onEnter(int function, int recursive, Object self, String names, Object[] values) {
        settle();
        if (depth() == DEEPEST) throw stop("deep", "50,000");
        Frame frame = new Frame();
        frame.function = function;
        frame.line = top().line;
        frame.isLogged =
            skippedDepth == 0 && (searchDepth == 0 || recursive > 0 || order.isDetailed);
        frames.add(frame);
        if (function == order.awaited && isCalled && callDepth == 0) callDepth = depth();
        boolean isSecond =
            searchDepth > 0 && function == frames.get(searchDepth).function && !hasRecursed;
        boolean isWanted = recursive > 0 && (order.function < 0 || order.function == recursive);
        hasRecursed |= isSecond; // by now the first call has made its `visited`
        if (isWanted && searchDepth + skippedDepth == 0 && (order.awaited < 0 || callDepth > 0))
            beginRecursion(function);
        if (!frame.isLogged) return;

        boolean isFirst = depth() == searchDepth,
                looksRound = isFirst || isSecond || depth() == callDepth;
        List<Holder> found =
            looksRound || searchDepth > 0 ? holders.find(looksRound, self, names, values) : null;
        if (isFirst || depth() == callDepth) holders.plant(found, true);
        if (depth() == callDepth) log("[\"A\"]");
        if (isFirst)
            log("[\"B\"," + counts.get(function) + ","
                + (order.showsTables ? Values.statics(classes) : "{}") + "]");
        if (found != null) holders.take(found, looksRound, searchDepth > 0);
        if (searchDepth > 0 && ++loggedDepth > Math.max(order.mostDepth, SAFE_DEPTH))
            throw stop("deep", "" + order.mostDepth);
        steps += searchDepth > 0 ? 1 : 0;
        String given = searchDepth > 0 || order.notesArguments ? Values.glimpses(values) : "";
        String own = isFirst && self != null && order.showsTables
            ? Values.glimpses(new Object[] {self})
            : "";
        log("[\"E\"," + function + "," + frame.line + "," + given + own + "]");
    }

    /** A call with no `return` has come to its last line. */
    private void onLeave(int lastLine) {
        Frame frame = top();
        if (!frame.hasValue && !frame.hasRaised) {
            if (isRecording() && frame.line != lastLine) onLine(lastLine, 0);
            frame.line = lastLine;
        }
        settle();
        if (frame.isLogged && frame.hasRaised) log("[\"U\"," + frame.line + "]");
        if (frame.isLogged && !frame.hasRaised) {
            boolean isWhole = searchDepth == 0 || depth() == searchDepth;
            log("[\"R\"," + frame.line + ","
                + (isWhole ? Values.whole(frame.value)
                           : Values.glimpses(new Object[] {frame.value}))
                + "]");
        }
        if (isRecording()) {
            loggedDepth--;
            steps++;
        }
        if (depth() == searchDepth) {
            if (order.number > 0 || hasRecursed) settled.add(frame.function);
            searchDepth = 0;
        }
        if (depth() == skippedDepth) skippedDepth = 0;
        if (depth() == callDepth && !frame.hasRaised) throw stop("called", "");
        if (depth() == callDepth) {
            logEnding("X", lastError);
            finish();
            throw new Stop();
        }
        frames.remove(depth());
        holders.drop(searchDepth > 0);
    }
}
