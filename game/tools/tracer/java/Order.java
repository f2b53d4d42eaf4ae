package clew;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** What one run is asked to do, as `compiled/orders.py` writes it. */
final class Order {
    /** A table as the program makes it, and what is to be put in its place. */
    static final class Planting {
        int rows, cols;
        String[] own, fresh;
    }

    final int function, number, awaited, mostDepth;
    final boolean isDetailed, notesArguments, plantsLate, recordsWrites, showsTables;
    final int[] given; // the numbers of the model's call
    final long mostSteps, mostOtherLines, seed;
    final List<Planting> plantings = new ArrayList<>();
    private final Iterator<String> words;

    Order(String text) {
        words = Arrays.asList(text.trim().split("\\s+")).iterator();
        function = (int) next();
        number = (int) next();
        isDetailed = next() != 0;
        notesArguments = next() != 0;
        awaited = (int) next();
        plantsLate = next() != 0;
        recordsWrites = next() != 0;
        showsTables = next() != 0;
        mostSteps = next();
        mostOtherLines = next();
        mostDepth = (int) next();
        seed = next();
        given = new int[(int) next()];
        Arrays.setAll(given, at -> (int) next());
        while (words.hasNext()) {
            Planting planting = new Planting();
            planting.rows = (int) next();
            planting.cols = (int) next();
            planting.own = cells(planting.rows * planting.cols);
            planting.fresh = cells(planting.rows * planting.cols);
            plantings.add(planting);
        }
    }

    private long next() {
        return Long.parseLong(words.next());
    }

    private String[] cells(int count) {
        String[] cells = new String[count];
        Arrays.setAll(cells, at -> words.next());
        return cells;
    }
}
