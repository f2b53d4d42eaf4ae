package clew;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes values as JSON, each with a comma after it. It never calls the program's own methods. */
final class Values {
    private static final int GLIMPSE = 2, WHOLE = 5, LAST_ITEMS = 3, MOST_ITEMS = 5000,
                             LONGEST_TEXT = 2000;
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<List<Field>>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> each = type; each != null && isOpen(each); each = each.getSuperclass()) {
                for (Field field : each.getDeclaredFields()) {
                    if (field.getName().startsWith("$")
                        || !(isOwn(each) || Modifier.isPublic(field.getModifiers())))
                        continue;
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
            return fields;
        }
    };

    static boolean isOwn(Class<?> type) {
        return type.getClassLoader() != null
            && type.getClassLoader().getParent() == Values.class.getClassLoader();
    }

    static boolean isOpen(Class<?> type) {
        return !type.isArray() && (isOwn(type) || type.getName().equals("java.awt.Point"));
    }

    static List<Field> fields(Class<?> type, boolean areStatic) {
        List<Field> fields = new ArrayList<>(FIELDS.get(type));
        fields.removeIf(field -> Modifier.isStatic(field.getModifiers()) != areStatic);
        return fields;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException closed) {
            return null;
        }
    }

    /** Returns the items of an array or of one of Java's own collections, or else null. */
    static Object[] items(Object value, int most) {
        if (value instanceof Collection && !isOwn(value.getClass())) {
            int size = ((Collection<?>) value).size();
            return (value instanceof List
                    ? ((List<?>) value).subList(Math.max(0, size - most), size)
                    : (Collection<?>) value)
                .toArray();
        }
        if (value == null || !value.getClass().isArray()) return null;
        Object[] items = new Object[Math.min(most, Array.getLength(value))];
        for (int at = 0; at < items.length; at++)
            items[at] = Array.get(value, Array.getLength(value) - items.length + at);
        return items;
    }

    static String glimpses(Object[] values) {
        StringBuilder json = new StringBuilder();
        for (Object value : values) write(json, value, GLIMPSE, LAST_ITEMS);
        return json.toString();
    }

    static String whole(Object value) {
        return write(new StringBuilder(), value, WHOLE, MOST_ITEMS).toString();
    }

    static String statics(List<Class<?>> classes) {
        StringBuilder json = new StringBuilder("{");
        for (Class<?> type : classes)
            writeFields(json, fields(type, true), null, GLIMPSE, LAST_ITEMS);
        return json.append("}").toString();
    }

    static String hex(String text) {
        StringBuilder hex = new StringBuilder();
        for (byte each : text.substring(0, Math.min(text.length(), LONGEST_TEXT))
                 .getBytes(StandardCharsets.UTF_8)) {
            hex.append(Character.forDigit(each >> 4 & 15, 16))
                .append(Character.forDigit(each & 15, 16));
        }
        return hex.toString();
    }

    static String text(String text) {
        return "{\"s\":\"" + hex(text) + "\"},";
    }

    private static void writeFields(
        StringBuilder json, List<Field> fields, Object owner, int depth, int most) {
        for (Field field : fields) {
            if (!field.isSynthetic())
                write(json.append("\"" + field.getName() + "\":"), read(field, owner), depth, most);
        }
    }

    private static StringBuilder write(StringBuilder json, Object value, int depth, int most) {
        if (value instanceof Optional) value = ((Optional<?>) value).orElse(null);
        if (value == null) return json.append("\"null\",");
        if (value instanceof Float || value instanceof Double)
            return json.append("{\"f\":\"" + value + "\"},");
        if (value instanceof Boolean || (value instanceof Number && !isOwn(value.getClass())))
            return json.append(value).append(",");
        if (value instanceof Character)
            return json.append("{\"c\":" + (int) (Character) value + "},");
        if (value instanceof String || value instanceof StringBuilder)
            return json.append(text(value.toString()));
        if (value instanceof Enum)
            return json.append("{\"e\":\"" + ((Enum<?>) value).name() + "\"},");
        boolean isLarge = value instanceof Map
            || (value instanceof Collection && !(value instanceof List) && most == LAST_ITEMS);
        boolean isGrid = most == LAST_ITEMS && Holder.length(value) > 2
            && Holder.length(Holder.item(value, 0)) > 2;
        if (isGrid) return json.append("\"grid\",");
        Object[] items = isLarge || depth == 0 ? null : items(value, most);
        if (items != null) {
            int size = value instanceof Collection ? ((Collection<?>) value).size()
                                                   : Array.getLength(value);
            json.append("{\"n\":" + size + ",\"l\":[");
            for (Object item : items) write(json, item, depth - 1, most);
            return json.append("]},");
        }
        json.append("{\"k\":\"" + value.getClass().getSimpleName() + "\",\"o\":{");
        if (depth > 0) writeFields(json, fields(value.getClass(), false), value, depth - 1, most);
        return json.append("}},");
    }
}
