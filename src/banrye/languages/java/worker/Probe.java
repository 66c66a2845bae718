package banrye;

import java.lang.reflect.*;
import java.util.*;

/** What a copy of the solution calls. See "Probes" in ../../README.md. */
public final class Probe {
    private static final int COVER = 1, WATCH = 2, MOST_CHANGES = 20000, LONGEST = 200, DEEPEST = 4;

    public static final int[] pick = new int[4096];
    private static final int[] stamps = new int[1 << 14];
    private static final Object[] held = new Object[256];
    private static final String[] texts = new String[256];
    private static final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private static final StringBuilder waiting = new StringBuilder();
    private static int mode, clip, changes;
    private static long steps, mostSteps;
    private static boolean busy; // reading a value may run the solution's own code
    private static String[] rounds;

    /** Gives the number of rounds, and begins the first. */
    static int begin(String request) {
        String[] words = request.split(" ", 4);
        mode = Integer.parseInt(words[0]);
        mostSteps = Long.parseLong(words[1]);
        clip = Integer.parseInt(words[2]);
        rounds = words[3].split(",", -1);
        beginRound(0);
        Arrays.fill(held, null);
        Arrays.fill(texts, null);
        if (mode != 0) Arrays.fill(stamps, 0);
        fields.clear();
        waiting.setLength(0);
        changes = 1;
        busy = false;
        return rounds.length;
    }

    static void beginRound(int round) {
        Arrays.fill(pick, 0);
        for (StringTokenizer words = new StringTokenizer(rounds[round]); words.hasMoreTokens(); ) {
            pick[Integer.parseInt(words.nextToken())] = Integer.parseInt(words.nextToken());
        }
        steps = 0;
    }

    public static boolean hit(int branch) {
        if (++steps > mostSteps) throw new Error("too many steps");
        if (mode != 0) record(branch);
        return true;
    }

    public static void discard(Object value) {}

    private static void record(int branch) {
        if ((steps & (steps - 1)) == 0) say("s " + steps);
        if (stamps[branch] == changes) return;
        stamps[branch] = changes;
        if (mode == COVER) say("h " + branch);
        else waiting.append("\n\1h ").append(branch);
    }

    private static void say(String line) {
        byte[] bytes = waiting.append("\n\1").append(line).append('\n').toString().getBytes();
        System.err.write(bytes, 0, bytes.length);
        waiting.setLength(0);
    }

    public static void note(int number, int line, Object value) {
        if (mode != WATCH || busy || changes > MOST_CHANGES) return;
        held[number] = value;
        busy = true;
        String text;
        try {
            text = write(value, new StringBuilder(), 0).toString();
        } catch (RuntimeException | IllegalAccessException unreadable) {
            text = "null";
        }
        busy = false;
        if (text.equals(texts[number])) return;
        say("v " + number + " " + line + " " + (texts[number] = text));
        changes++;
    }

    public static void look(int line) {
        if (mode != WATCH) return;
        for (int number = 0; number < held.length; number++) {
            if (held[number] != null && !(held[number] instanceof Number)) note(number, line, held[number]);
        }
    }

    private static StringBuilder write(Object value, StringBuilder json, int depth) throws IllegalAccessException {
        if (value instanceof Integer || value instanceof Long || value instanceof Boolean) return json.append(value);
        if (value instanceof Byte || value instanceof Short) return json.append(value);
        if (value == null || depth > DEEPEST) return json.append("null");
        if (value instanceof Map.Entry) value = Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
        if (value instanceof Map) return write(((Map<?, ?>) value).entrySet(), json.append("{\"\":"), depth - 1).append('}');
        boolean isArray = value.getClass().isArray();
        if (isArray || value instanceof Collection) {
            if (!isArray && ((Collection<?>) value).size() > LONGEST) return json.append("null");
            Object items = isArray ? value : ((Collection<?>) value).toArray();
            json.append('[');
            for (int at = 0, count = Math.min(Array.getLength(items), isArray ? clip : LONGEST); at < count; at++) {
                if (at > 0) json.append(',');
                if (items instanceof int[]) json.append(((int[]) items)[at]);
                else if (items instanceof boolean[]) json.append(((boolean[]) items)[at]);
                else write(items instanceof Object[] ? ((Object[]) items)[at] : Array.get(items, at), json, depth + 1);
            }
            return json.append(']');
        }
        String comma = "{";
        for (Field field : fieldsOf(value.getClass())) {
            write(field.get(value), json.append(comma).append("\".").append(field.getName()).append("\":"), depth + 1);
            comma = ",";
        }
        return json.append(comma.equals("{") ? "null" : "}");
    }

    /** Of the solution's own classes, and of java.awt.Point. */
    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> found = fields.get(type);
        if (found != null) return found;
        fields.put(type, found = new ArrayList<>());
        if (type.getClassLoader() == null && !type.getName().equals("java.awt.Point")) return found;
        if (type.getSuperclass() != null) found.addAll(fieldsOf(type.getSuperclass()));
        for (Field each : type.getDeclaredFields()) {
            if (Modifier.isStatic(each.getModifiers()) || each.isSynthetic()) continue;
            each.setAccessible(true);
            found.add(each);
        }
        return found;
    }
}
