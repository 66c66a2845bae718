package banrye;

import java.io.IOException;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.file.*;
import java.util.*;

/**
 * A draft's classes. They are large and run thousands of times, so they are loaded once, and their statics are
 * cleared and initialised again for each run.
 */
final class Draft extends ClassLoader {
    private static final String INITIALISER = "banrye$0"; // as long as "<clinit>", whose place it takes
    private static final int INTERFACE = 0x200, SYNTHETIC = 0x1000, ENUM = 0x4000;
    private static final int[] ENTRY_BYTES = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3}; // by tag

    private final Map<String, byte[]> codes = new TreeMap<>(); // a class comes before those inside it
    private final List<Field> statics = new ArrayList<>();
    private final List<Method> initialisers = new ArrayList<>();

    Draft(String folder) throws Exception {
        Path top = Paths.get(folder);
        List<String> changing = new ArrayList<>();
        for (Object each : Files.walk(top).toArray()) {
            String name = top.relativize((Path) each).toString().replaceAll("[/\\\\]", ".");
            if (name.endsWith(".class")) codes.put(name.substring(0, name.length() - 6), Files.readAllBytes((Path) each));
        }
        for (String name : codes.keySet()) if (unfreeze(codes.get(name))) changing.add(name);
        for (String name : changing) {
            Class<?> type = loadClass(name);
            for (Field each : type.getDeclaredFields()) if (Modifier.isStatic(each.getModifiers())) statics.add(each);
            for (Method each : type.getDeclaredMethods()) if (each.getName().equals(INITIALISER)) initialisers.add(each);
        }
        AccessibleObject.setAccessible(statics.toArray(new Field[0]), true);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!codes.containsKey(name)) throw new ClassNotFoundException(name);
        return defineClass(name, codes.get(name), 0, codes.get(name).length);
    }

    /** The class, as a new JVM would have it. */
    Class<?> afresh(String name) throws Exception {
        for (Field each : statics) each.set(null, Array.get(Array.newInstance(each.getType(), 1), 0));
        for (Method each : initialisers) Call.invoke(each, new Object[0]);
        return loadClass(name);
    }

    /** Makes the static initialiser a plain method, and no field final. False for a class whose statics are constants. */
    private static boolean unfreeze(byte[] code) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(code);
        int at = 10, initialiser = 0;
        for (int entry = 1; entry < file.getChar(8); entry++) { // the constant pool: JVM specification, 4.4
            int tag = code[at];
            if (tag == 1 && new String(code, at + 3, file.getChar(at + 1), "ISO-8859-1").equals("<clinit>")) initialiser = at + 3;
            if (tag == 5 || tag == 6) entry++;
            at += tag == 1 ? 3 + file.getChar(at + 1) : ENTRY_BYTES[tag];
        }
        if ((file.getChar(at) & (INTERFACE | SYNTHETIC | ENUM)) != 0) return false;
        if (initialiser > 0) System.arraycopy(INITIALISER.getBytes("ISO-8859-1"), 0, code, initialiser, 8);
        at += 8 + 2 * file.getChar(at + 6);
        int fields = file.getChar(at);
        for (at += 2; fields > 0; fields--) {
            code[at + 1] &= ~Modifier.FINAL;
            int attributes = file.getChar(at + 6);
            for (at += 8; attributes > 0; attributes--) at += 6 + file.getInt(at + 2);
        }
        return true;
    }
}
