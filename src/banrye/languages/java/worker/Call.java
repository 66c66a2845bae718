package banrye;

import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** A call of `solution()`: JSON arguments, read as the types that the method declares, and its result as JSON. */
final class Call {
    private final Method method;
    private final Object[] arguments;
    private final String json = new String(Files.readAllBytes(Paths.get("../stdin")), "UTF-8");
    private int at = json.indexOf('[') + 1;

    /** `signature` is the method's name and then its parameters' types in the judge's template, with commas between. */
    Call(Class<?> solution, String signature) throws Exception {
        List<String> words = Arrays.asList(signature.split(","));
        method = find(solution, words.get(0), words.subList(1, words.size()));
        Type[] types = method.getGenericParameterTypes();
        arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) arguments[i] = read(types[i]);
    }

    Object invoke() throws Exception { return invoke(method, arguments); }

    static Object invoke(Method method, Object[] arguments) throws Exception {
        method.setAccessible(true);
        return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instance(method.getDeclaringClass()), arguments);
    }

    /** An inner class needs an instance of the class around it. */
    private static Object instance(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instance(outer));
    }

    /** Among overloads, the one that is nearest to the template. */
    private static Method find(Class<?> solution, String name, List<String> template) throws NoSuchMethodException {
        TreeMap<Integer, Method> byLikeness = new TreeMap<>();
        for (Method each : solution.getDeclaredMethods()) {
            if (!each.getName().equals(name) || each.getParameterCount() != template.size()) continue;
            int likeness = Modifier.isPublic(each.getModifiers()) ? 1 : 0;
            for (int i = 0; i < template.size(); i++) {
                String declared = each.getParameterTypes()[i].getSimpleName(), wanted = template.get(i);
                if (declared.equals(wanted)) likeness += 4;
                else if (declared.replace("long", "int").equals(wanted.replace("long", "int"))) likeness += 2;
            }
            byLikeness.put(likeness, each);
        }
        if (byLikeness.isEmpty()) throw new NoSuchMethodException(name + "(" + String.join(", ", template) + ")");
        return byLikeness.lastEntry().getValue();
    }

    private char peek() {
        while (json.charAt(at) <= ' ' || json.charAt(at) == ',') at++;
        return json.charAt(at);
    }

    private Object read(Type type) {
        boolean isList = type instanceof ParameterizedType, isArray = type instanceof Class && ((Class<?>) type).isArray();
        if ((isList || isArray) != (peek() == '[')) throw misfit(type);
        if (!isList && !isArray) return readScalar(type);
        at++;
        if (type == int[].class) return readInts();
        Type itemType = isList ? ((ParameterizedType) type).getActualTypeArguments()[0] : ((Class<?>) type).getComponentType();
        List<Object> items = new ArrayList<>();
        while (peek() != ']') items.add(read(itemType));
        at++;
        if (isList) return items;
        Object array = Array.newInstance((Class<?>) itemType, items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    /** The commonest large argument, read with no object for each item. */
    private int[] readInts() {
        int[] items = new int[8];
        int count = 0;
        while (peek() != ']') {
            if (count == items.length) items = Arrays.copyOf(items, 2 * count);
            items[count++] = readInt();
        }
        at++;
        return Arrays.copyOf(items, count);
    }

    private int readInt() {
        long value = readLong();
        if (value != (int) value) throw new IllegalArgumentException("the argument " + value + " does not fit in an int");
        return (int) value;
    }

    private long readLong() {
        int sign = json.charAt(at) == '-' ? -1 : 1;
        long value = 0;
        if (sign < 0) at++;
        for (char digit; (digit = json.charAt(at)) >= '0' && digit <= '9'; at++) value = 10 * value + digit - '0';
        if (!endsWord()) throw misfit(long.class);
        return sign * value;
    }

    private Object readScalar(Type type) {
        if (type == int.class || type == Integer.class) return readInt();
        if (type == long.class || type == Long.class) return readLong();
        String text = peek() == '"' ? readString() : readWord();
        if (type == double.class || type == Double.class) return Double.parseDouble(text);
        if (type == float.class || type == Float.class) return Float.parseFloat(text);
        if (type == boolean.class || type == Boolean.class) return Boolean.parseBoolean(text);
        return type == char.class || type == Character.class ? (Object) text.charAt(0) : text;
    }

    private boolean endsWord() { return json.charAt(at) <= ' ' || json.charAt(at) == ',' || json.charAt(at) == ']'; }

    private String readWord() {
        int start = at;
        while (!endsWord()) at++;
        return json.substring(start, at);
    }

    private String readString() {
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

    private static RuntimeException misfit(Type type) {
        return new IllegalArgumentException("the problem does not pass a value of type " + type.getTypeName());
    }

    static StringBuilder write(Object value, StringBuilder json) {
        if (value instanceof int[]) return json.append(Arrays.toString((int[]) value).replace(" ", ""));
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value == null || value instanceof Number || value instanceof Boolean) return json.append(value);
        if (value.getClass().isArray()) {
            json.append('[');
            for (int i = 0; i < Array.getLength(value); i++) write(Array.get(value, i), json.append(i > 0 ? "," : ""));
            return json.append(']');
        }
        json.append('"');
        for (char each : value.toString().toCharArray()) {
            if (each < ' ') json.append(String.format("\\u%04x", (int) each));
            else json.append(each == '"' || each == '\\' ? "\\" : "").append(each);
        }
        return json.append('"');
    }
}
