package clew;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The tables and lists of a program: logs them, follows their changes, and plants mazes in them.
 */
final class Holders {
    private static final String ANY =
        "-99999999999"; // in a planting, a cell that is no part of the maze
    private static final int DEEPEST_LOOK = 2, MOST_CELLS = 5_000_000, MOST_COMPARED = 2048,
                             LONGEST_LIST = 4000;

    /** A holder that is copied for each call is another one in each. */
    private static final class Followed {
        final Deque<Holder> copies = new ArrayDeque<>();
        final Deque<Integer> depths = new ArrayDeque<>();
        String[][] shadow;
        List<int[]> cells = new ArrayList<>();
    }

    boolean isPlanted;
    private final Run run;
    private final List<Followed> followed = new ArrayList<>();
    private final List<int[]> writes = new ArrayList<>();
    // For each table, and each place in the source that writes cells: which it wrote before the
    // search.
    private final Map<Object, Map<Integer, int[]>> fills = new IdentityHashMap<>();

    Holders(Run run) {
        this.run = run;
    }

    List<Holder> find(boolean looksRound, Object self, String names, Object[] values) {
        List<Holder> found = new ArrayList<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        String[] each = names.split(",");
        for (int at = 0; at < values.length; at++)
            find(each[at], values[at], looksRound ? DEEPEST_LOOK : 0, seen, found);
        if (looksRound && self != null && seen.add(self))
            findInFields("", self.getClass(), self, DEEPEST_LOOK, seen, found);
        for (Class<?> type : looksRound ? run.classes : new ArrayList<Class<?>>())
            findInFields("", type, null, DEEPEST_LOOK, seen, found);
        return found;
    }

    private void find(String name, Object value, int depth, Set<Object> seen, List<Holder> found) {
        if (value == null || value instanceof Number || value instanceof Enum || !seen.add(value))
            return;
        found.addAll(Holder.in(name, value));
        if (depth > 0) findInFields(name + ".", value.getClass(), value, depth - 1, seen, found);
    }

    private void findInFields(String prefix, Class<?> type, Object owner, int depth,
        Set<Object> seen, List<Holder> found) {
        for (Field field : Values.fields(type, owner == null)) {
            find((prefix + field.getName()).replaceAll("this\\$\\d+\\.", ""),
                Values.read(field, owner), depth, seen, found);
        }
    }

    void noteWrite(int site, Object table, int row, int col, boolean isSearching) {
        if (isSearching) {
            if (run.order.recordsWrites) writes.add(new int[] {row, col});
        } else if (run.order.showsTables) {
            int[] box = fills.computeIfAbsent(table, it -> new HashMap<>())
                            .computeIfAbsent(site, it -> new int[] {row, col, row, col, 0});
            int[] grown = {Math.min(box[0], row), Math.min(box[1], col), Math.max(box[2], row),
                Math.max(box[3], col), box[4] + 1};
            System.arraycopy(grown, 0, box, 0, grown.length);
        }
    }

    private static boolean shows(Holder table, Order.Planting planting, String[] words) {
        if (table.kind == Holder.LIST || table.rows() < planting.rows) return false;
        for (int cell = 0; cell < words.length; cell++) {
            int row = cell / planting.cols, col = cell % planting.cols;
            if (!words[cell].equals(ANY)
                && (col >= table.cols(row) || !table.get(row, col).equals(words[cell])))
                return false;
        }
        return true;
    }

    /**
     * Overwrites each table that shows the program's own maze. The first planting is of the grid.
     */
    void plant(List<Holder> found, boolean isLastChance) {
        List<Order.Planting> plantings = run.order.plantings;
        boolean isIn = false;
        for (Holder table : plantings.isEmpty() ? new ArrayList<Holder>() : found) {
            Order.Planting planting =
                plantings.stream().filter(it -> shows(table, it, it.own)).findFirst().orElse(null);
            for (int cell = 0; planting != null && cell < planting.own.length; cell++) {
                if (!planting.own[cell].equals(planting.fresh[cell]))
                    table.set(cell / planting.cols, cell % planting.cols, planting.fresh[cell]);
            }
            isIn |= (isLastChance || planting != null)
                && shows(table, plantings.get(0), plantings.get(0).fresh);
        }
        if (run.order.awaited >= 0)
            isPlanted |= isIn;
        else if (isLastChance)
            isPlanted = isIn;
    }

    void forget() {
        followed.clear();
    }

    void take(List<Holder> found, boolean takesNew, boolean follows) {
        for (Holder holder : found) {
            Followed namesake = null;
            boolean isKnown = false;
            for (Followed old : follows ? followed : new ArrayList<Followed>()) {
                Holder copy = old.copies.peek();
                isKnown |= copy.live == holder.live
                    && (copy.part == null || copy.part.equals(holder.part));
                if (copy.name.equals(holder.name) && copy.kind == holder.kind) namesake = old;
            }
            Followed taken = isKnown ? null
                : namesake != null   ? namesake
                : takesNew           ? begin(holder, follows)
                                     : null;
            if (taken != null) {
                taken.copies.push(holder);
                taken.depths.push(run.depth());
            }
        }
        if (follows && takesNew) noteChanges();
    }

    private Followed begin(Holder holder, boolean follows) {
        Followed begun = new Followed();
        if (holder.kind == Holder.LIST && follows) run.log("[\"L\",\"" + holder.name + "\"]");
        if (holder.kind != Holder.LIST && run.order.showsTables
            && (long) holder.rows() * holder.cols(0) <= MOST_CELLS) {
            String[][] words = new String[holder.rows()][];
            for (int row = 0; row < words.length; row++) {
                words[row] = new String[holder.cols(row)];
                for (int col = 0; col < words[row].length; col++)
                    words[row][col] = holder.get(row, col).intern();
            }
            logTable(holder, words);
            begun.shadow = run.order.recordsWrites ? words : null;
        }
        if (follows) followed.add(begun);
        return follows ? begun : null;
    }

    /** Each row is written as values and how often they repeat. */
    private void logTable(Holder table, String[][] words) {
        StringBuilder json =
            new StringBuilder("[\"T\",\"" + table.name + "\",\"" + table.kind + "\",[");
        for (String[] row : words) {
            json.append("[");
            for (int first = 0, col = 1; col <= row.length; col++) {
                if (col < row.length && row[col].equals(row[first])) continue;
                json.append("\"" + row[first] + "\"," + (col - first) + ",");
                first = col;
            }
            json.append("],");
        }
        json.append("],[");
        for (int[] box : fills.getOrDefault(table.live, new HashMap<>()).values())
            json.append(Arrays.toString(box) + ",");
        run.log(json + "]]");
    }

    void drop(boolean isSearching) {
        boolean hasChanged = false;
        for (Followed each : followed) {
            for (; each.copies.size() > 1 && each.depths.peek() > run.depth(); hasChanged = true) {
                each.copies.pop();
                each.depths.pop();
            }
        }
        if (hasChanged && isSearching) noteChanges();
    }

    /** In a large table, only the cells that were seen to be written are compared. */
    void noteChanges() {
        for (Followed each : followed) {
            if (each.copies.peek().kind == Holder.LIST) {
                compareList(each);
            } else if (each.shadow != null
                && each.shadow.length * each.shadow[0].length <= MOST_COMPARED) {
                for (int row = 0; row < each.shadow.length; row++) {
                    for (int col = 0; col < each.shadow[row].length; col++) compare(each, row, col);
                }
            } else if (each.shadow != null) {
                for (int[] cell : writes) compare(each, cell[0], cell[1]);
            }
        }
        writes.clear();
    }

    private void compare(Followed each, int row, int col) {
        Holder table = each.copies.peek();
        if (row < 0 || col < 0 || row >= Math.min(table.rows(), each.shadow.length)) return;
        if (col >= Math.min(table.cols(row), each.shadow[row].length)) return;
        String old = each.shadow[row][col], now = table.get(row, col);
        if (!now.equals(old))
            run.log("[\"W\",\"" + table.name + "\"," + row + "," + col + ",\"" + old + "\",\"" + now
                + "\"]");
        each.shadow[row][col] = now;
    }

    private void compareList(Followed each) {
        Collection<?> live = (Collection<?>) each.copies.peek().live;
        List<int[]> now = new ArrayList<>();
        for (Object item : live.size() > LONGEST_LIST ? new Object[0] : live.toArray()) {
            int[] cell = Holder.pair(item);
            if (cell == null) break;
            now.add(cell.clone());
        }
        int kept = 0;
        while (kept < Math.min(now.size(), each.cells.size())
            && Arrays.equals(now.get(kept), each.cells.get(kept)))
            kept++;
        if (kept == now.size() && kept == each.cells.size()) return;
        StringBuilder json =
            new StringBuilder("[\"Q\",\"" + each.copies.peek().name + "\"," + kept + ",");
        for (int[] cell : now.subList(kept, now.size())) json.append(cell[0] + "," + cell[1] + ",");
        run.log(json + "]");
        each.cells = now;
    }
}
