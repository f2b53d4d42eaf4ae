package clew;

import java.util.Random;

/** What the copy of a program calls in place of Java's library. */
public final class Library {
    private static Random chance;

    static void seed(long seed) {
        chance = seed < 0 ? new Random() : new Random(seed);
    }

    public static Random chance() {
        return chance;
    }

    public static void exit(int status) {
        throw Run.now.stop("exit", "");
    }

    /** A pause is skipped. It can still be caught as the real one is. */
    public static void sleep(Object... unused) throws InterruptedException {}
}
