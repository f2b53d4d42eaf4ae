package clew;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;

/**
 * A table of values, or a list of cells. A cell is read as a word: a number, or x and its text in
 * hex.
 */
final class Holder {
    static final char LIST = 'l';

    final String name;
    final Object live;
    final Field part; // of each cell, in a table of objects
    final char kind; // 'i' for numbers, 'c' for characters, 'b' for truth values, 'o' for others

    private Holder(String name, Object live, Field part, char kind) {
        this.name = name;
        this.live = live;
        this.part = part;
        this.kind = kind;
    }

    /**
     * Returns what a value holds: one table, one for each field of its cells, a list, or nothing.
     */
    static List<Holder> in(String name, Object value) {
        List<Holder> found = new ArrayList<>();
        boolean isCollection = value instanceof Collection && !(value instanceof java.util.Set)
            && !Values.isOwn(value.getClass());
        if (isCollection
            && (((Collection<?>) value).isEmpty()
                || pair(((Collection<?>) value).iterator().next()) != null)) {
            found.add(new Holder(name, value, null, LIST));
        } else if (!(value instanceof String) && length(value) > 0) {
            int row =
                length(item(value, 0)) > 0 || length(value) == 1 ? 0 : 1; // the first may be unused
            Object cell = length(item(value, row)) > 0
                ? item(item(value, row), length(item(value, row)) > 1 ? row : 0)
                : null;
            if (kindOf(cell) != 0) found.add(new Holder(name, value, null, kindOf(cell)));
            for (Field field : cell == null || kindOf(cell) != 0
                    ? new ArrayList<Field>()
                    : Values.fields(cell.getClass(), false)) {
                char kind = kindOf(Values.read(field, cell));
                if (kind != 0)
                    found.add(new Holder(name + "[]." + field.getName(), value, field, kind));
            }
        }
        return found;
    }

    private static char kindOf(Object cell) {
        if (cell instanceof Integer || cell instanceof Long || cell instanceof Short
            || cell instanceof Byte)
            return 'i';
        return cell instanceof Character                     ? 'c'
            : cell instanceof Boolean                        ? 'b'
            : cell instanceof String || cell instanceof Enum ? 'o'
                                                             : 0;
    }

    /** Returns the two numbers of a cell, or null if it is something else. */
    static int[] pair(Object cell) {
        if (cell instanceof int[]) return ((int[]) cell).length == 2 ? (int[]) cell : null;
        List<Field> fields =
            cell == null ? new ArrayList<>() : Values.fields(cell.getClass(), false);
        fields.removeIf(Field::isSynthetic);
        if (fields.size() != 2
            || fields.get(0).getType() != int.class || fields.get(1).getType() != int.class)
            return null;
        return new int[] {
            (Integer) Values.read(fields.get(0), cell), (Integer) Values.read(fields.get(1), cell)};
    }

    static int length(Object row) {
        if (row instanceof String || row instanceof StringBuilder)
            return ((CharSequence) row).length();
        if (row instanceof RandomAccess && row instanceof List && !Values.isOwn(row.getClass()))
            return ((List<?>) row).size();
        return row != null && row.getClass().isArray() ? Array.getLength(row) : 0;
    }

    static Object item(Object row, int at) {
        if (row instanceof CharSequence) return ((CharSequence) row).charAt(at);
        return row instanceof List ? ((List<?>) row).get(at) : Array.get(row, at);
    }

    @SuppressWarnings("unchecked")
    private static void store(Object row, int at, Object value) {
        if (row instanceof StringBuilder)
            ((StringBuilder) row).setCharAt(at, (Character) value);
        else if (row instanceof List)
            ((List<Object>) row).set(at, value);
        else
            Array.set(row, at, value);
    }

    int rows() {
        return length(live);
    }

    int cols(int row) {
        return length(item(live, row));
    }

    private Object value(int row, int col) {
        Object cell = item(item(live, row), col);
        return part == null                             ? cell
            : part.getDeclaringClass().isInstance(cell) ? Values.read(part, cell)
                                                        : null;
    }

    String get(int row, int col) {
        Object value = value(row, col);
        if (value instanceof Character) return Integer.toString((Character) value);
        if (value instanceof Boolean) return (Boolean) value ? "1" : "0";
        if (value instanceof Enum) return "x" + Values.hex(((Enum<?>) value).name());
        return value instanceof String ? "x" + Values.hex("\"" + value + "\"")
            : kindOf(value) == 'i'     ? value.toString()
                                       : "x";
    }

    /** A cell that cannot be set is left as it is, and the maze is then seen not to be planted. */
    void set(int row, int col, String word) {
        Object line = item(live, row), value = like(value(row, col), word);
        try {
            if (part != null) {
                part.set(item(line, col), value);
            } else if (line instanceof String) {
                store(live, row,
                    ((String) line).substring(0, col) + value + ((String) line).substring(col + 1));
            } else {
                store(line, col, value);
            }
        } catch (IllegalAccessException | UnsupportedOperationException
            | IllegalArgumentException fixed) {
            return;
        }
    }

    private static Object like(Object old, String word) {
        if (word.startsWith("x")) {
            byte[] bytes = new byte[word.length() / 2];
            for (int at = 0; at < bytes.length; at++)
                bytes[at] = (byte) Integer.parseInt(word.substring(2 * at + 1, 2 * at + 3), 16);
            String text = new String(bytes, java.nio.charset.StandardCharsets.UTF_8);
            for (Object each : old instanceof Enum
                    ? ((Enum<?>) old).getDeclaringClass().getEnumConstants()
                    : new Object[0]) {
                if (((Enum<?>) each).name().equals(text)) return each;
            }
            return text.startsWith("\"") ? text.substring(1, text.length() - 1).intern() : null;
        }
        long number = Long.parseLong(word);
        if (old instanceof Character) return (char) number;
        if (old instanceof Boolean) return number != 0;
        if (old instanceof Byte) return (byte) number;
        if (old instanceof Short) return (short) number;
        if (old instanceof Long) return number;
        return (int) number;
    }
}
