// Called by an instrumented program, to write its trace. src/trace/trace.ts describes the format.
package gridglow;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.*;

public final class Trace {
    private static final String[] LIMITS = System.getenv("GRIDGLOW_TRACE_LIMITS").split(" ");
    private static final int MAX_STEPS = Integer.parseInt(LIMITS[0]), MAX_QUIET = Integer.parseInt(LIMITS[1]);
    private static final int SIDE = Integer.parseInt(LIMITS[2]), LENGTH = Integer.parseInt(LIMITS[3]);
    private static final int MAX_ITEM = 5, MAX_DEPTH = 4, KEPT_FRAMES = 4;

    private static final class Frame {
        int line;
        /** Names and values in turn. A name with no dot is a field's. */
        Object[] variables = {};
    }

    private static final List<Frame> frames = new ArrayList<>();
    private static final Map<String, Object> fields = new LinkedHashMap<>();
    private static final Set<Integer> quietLines = new HashSet<>();
    private static Map<String, String> shown = new HashMap<>();
    private static FileOutputStream out;
    private static int steps, quiet, room = Integer.parseInt(LIMITS[4]);
    private static long skipped;

    public static synchronized void enter() {
        frames.add(new Frame());
    }

    public static synchronized boolean step(int line, Object... variables) {
        Frame frame = frames.get(frames.size() - 1);
        frame.line = line;
        frame.variables = variables;
        record(line, variables);
        return true;
    }

    /** Values are passed as copies, so the fields come once more: the last statement may have set one. */
    public static synchronized void leave(Object... variables) {
        record(frames.size() > 1 ? frames.get(frames.size() - 2).line : 0, variables);
        frames.remove(frames.size() - 1);
    }

    private static void record(int line, Object[] variables) {
        if (steps >= MAX_STEPS) return;
        if (quiet >= MAX_QUIET && quietLines.contains(line)) {
            skipped++;
            return;
        }
        for (int at = 0; at < variables.length; at += 2)
            if (((String) variables[at]).indexOf('.') < 0) fields.put((String) variables[at], variables[at + 1]);
        Map<String, String> now = variables();
        StringJoiner changes = new StringJoiner(",", "{", "}]\n");
        for (Map.Entry<String, String> entry : now.entrySet()) {
            String text = entry.getValue();
            if (text.equals(shown.get(entry.getKey()))) continue;
            changes.add(quoted(entry.getKey()).concat(":").concat(text));
            if ("[{".indexOf(text.charAt(0)) < 0) continue;
            quiet = 0;
            quietLines.clear();
        }
        for (String key : shown.keySet()) if (!now.containsKey(key)) changes.add(quoted(key).concat(":null"));
        quiet = skipped > 0 ? 0 : quiet + 1;
        quietLines.add(line);
        try {
            if (out == null) out = new FileOutputStream(System.getenv("GRIDGLOW_TRACE"));
            byte[] bytes = ("[" + line + "," + skipped + "," + changes).getBytes();
            out.write(bytes);
            room -= bytes.length;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        shown = now;
        steps = room < 0 ? MAX_STEPS : steps + 1;
        skipped = 0;
    }

    private static Map<String, String> variables() {
        Map<String, String> now = new LinkedHashMap<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        add(fields, now, seen);
        for (int at = 0; at < frames.size(); at++) {
            if (at == KEPT_FRAMES) at = Math.max(at, frames.size() - KEPT_FRAMES);
            Map<String, Object> locals = new LinkedHashMap<>();
            Object[] variables = frames.get(at).variables;
            for (int pair = 0; pair < variables.length; pair += 2)
                if (((String) variables[pair]).indexOf('.') >= 0) locals.put((String) variables[pair], variables[pair + 1]);
            add(locals, now, seen);
        }
        return now;
    }

    /** An array that was passed in keeps the name that it has outside. */
    private static void add(Map<String, Object> scope, Map<String, String> now, Set<Object> seen) {
        List<Object> own = new ArrayList<>();
        for (Map.Entry<String, Object> entry : scope.entrySet()) {
            String text = seen.contains(entry.getValue()) ? "null" : json(entry.getValue(), 0);
            if (!text.equals("null")) now.put(entry.getKey(), text);
            if (text.startsWith("[")) own.add(entry.getValue());
        }
        seen.addAll(own);
    }

    private static String quoted(String text) {
        StringBuilder result = new StringBuilder("\"");
        for (char letter : text.substring(0, Math.min(text.length(), LENGTH)).toCharArray()) {
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') result.append(String.format("\\u%04x", (int) letter));
            else result.append(letter);
        }
        return result.append('"').toString();
    }

    private static int lengthOf(Object value) {
        if (value instanceof Collection) return ((Collection<?>) value).size();
        return value != null && value.getClass().isArray() ? Array.getLength(value) : 0;
    }

    private static String items(Object sequence, int depth) {
        StringJoiner items = new StringJoiner(",", "[", "]");
        Iterator<?> iterator = sequence instanceof Collection ? ((Collection<?>) sequence).iterator() : null;
        for (int at = 0, most = depth > 0 ? SIDE : LENGTH; at < Math.min(most, lengthOf(sequence)); at++) {
            Object item = iterator == null ? Array.get(sequence, at) : iterator.next();
            if (lengthOf(item) > MAX_ITEM) most = SIDE;
            items.add(json(item, depth + 1));
        }
        return items.toString();
    }

    private static String json(Object value, int depth) {
        if (value == null || depth > MAX_DEPTH) return "null";
        if (value instanceof Character) return (Character) value < ' ' ? "" + (int) (Character) value : quoted(value.toString());
        if (value instanceof Boolean) return value.toString();
        if (value instanceof Number) return Double.isFinite(((Number) value).doubleValue()) ? value.toString() : quoted(value.toString());
        if (value instanceof CharSequence) return quoted(value.toString());
        if (value instanceof Enum) return quoted(((Enum<?>) value).name());
        if (value instanceof Set) return "{\"$set\":" + items(value, depth) + "}";
        if (value instanceof Map) return "{\"$map\":" + items(((Map<?, ?>) value).entrySet(), depth) + "}";
        if (value instanceof Map.Entry) return items(Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()), depth);
        if (value instanceof Collection || value.getClass().isArray()) return items(value, depth);
        // Of the library's own classes, only Point holds a cell.
        boolean isOwn = value.getClass().getClassLoader() == Trace.class.getClassLoader();
        if (!isOwn && !value.getClass().getName().equals("java.awt.Point")) return "null";
        StringJoiner members = new StringJoiner(",", "{", "}").setEmptyValue("null");
        for (Field field : value.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            try {
                if (isOwn) field.setAccessible(true);
                members.add(quoted(field.getName()).concat(":").concat(json(field.get(value), depth + 1)));
            } catch (IllegalAccessException error) {
                return "null";
            }
        }
        return members.toString();
    }
}
