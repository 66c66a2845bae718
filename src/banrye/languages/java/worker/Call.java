package banrye;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Calls `solution()` with JSON arguments, read as the types that the method declares, and gives its result as JSON. */
final class Call {
    private final String json;
    private int at;

    private Call(String json) { this.json = json; }

    static String invoke(Class<?> solution, String name, InputStream input) throws Exception {
        Call call = new Call(readAll(input));
        List<?> values = (List<?>) call.parse();
        Method method = find(solution, name, values.size());
        Object[] arguments = new Object[values.size()];
        for (int i = 0; i < arguments.length; i++) arguments[i] = convert(values.get(i), method.getGenericParameterTypes()[i]);
        Object owner = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = solution.getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        method.setAccessible(true);
        StringBuilder result = new StringBuilder();
        write(method.invoke(owner, arguments), result);
        return result.toString();
    }

    private static String readAll(InputStream input) throws IOException {
        try (DataInputStream whole = new DataInputStream(input)) {
            byte[] data = new byte[whole.available()];
            whole.readFully(data);
            return new String(data, "UTF-8");
        }
    }

    private static Method find(Class<?> solution, String name, int count) throws NoSuchMethodException {
        Method found = null;
        for (Method each : solution.getDeclaredMethods()) {
            boolean fits = each.getName().equals(name) && each.getParameterCount() == count;
            if (fits && (found == null || Modifier.isPublic(each.getModifiers()))) found = each;
        }
        if (found == null) throw new NoSuchMethodException(name + " with " + count + " parameters");
        return found;
    }

    private char peek() {
        while (json.charAt(at) <= ' ' || json.charAt(at) == ',') at++;
        return json.charAt(at);
    }

    /** A list, or the text of a string, number or boolean. */
    private Object parse() {
        if (peek() == '"') return parseString();
        if (peek() == '[') {
            List<Object> items = new ArrayList<>();
            for (at++; peek() != ']'; ) items.add(parse());
            at++;
            return items;
        }
        int start = at;
        while (",] \r\n".indexOf(json.charAt(at)) < 0) at++;
        return json.substring(start, at);
    }

    private String parseString() {
        StringBuilder text = new StringBuilder();
        at++;
        for (char next; (next = json.charAt(at++)) != '"'; text.append(next)) {
            if (next != '\\') continue;
            next = json.charAt(at++);
            if (next == 'u') next = (char) Integer.parseInt(json.substring(at, at += 4), 16);
            else if ("bfnrt".indexOf(next) >= 0) next = "\b\f\n\r\t".charAt("bfnrt".indexOf(next));
        }
        return text.toString();
    }

    private static Object convert(Object value, Type type) {
        if (type instanceof ParameterizedType) {
            List<Object> list = new ArrayList<>();
            for (Object item : (List<?>) value) list.add(convert(item, ((ParameterizedType) type).getActualTypeArguments()[0]));
            return list;
        }
        if (value instanceof List) {
            List<?> items = (List<?>) value;
            Class<?> itemType = ((Class<?>) type).getComponentType();
            Object array = Array.newInstance(itemType, items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), itemType));
            return array;
        }
        String text = (String) value;
        if (type == int.class || type == Integer.class) return (int) Long.parseLong(text);
        if (type == long.class || type == Long.class) return Long.parseLong(text);
        if (type == double.class || type == Double.class) return Double.parseDouble(text);
        if (type == boolean.class || type == Boolean.class) return Boolean.parseBoolean(text);
        return type == char.class ? (Object) text.charAt(0) : text;
    }

    private static void write(Object value, StringBuilder json) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value == null || value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else if (value.getClass().isArray()) {
            json.append('[');
            for (int i = 0; i < Array.getLength(value); i++) write(Array.get(value, i), json.append(i > 0 ? "," : ""));
            json.append(']');
        } else {
            json.append('"');
            for (char each : value.toString().toCharArray()) {
                if (each < ' ') json.append(String.format("\\u%04x", (int) each));
                else json.append(each == '"' || each == '\\' ? "\\" : "").append(each);
            }
            json.append('"');
        }
    }
}
