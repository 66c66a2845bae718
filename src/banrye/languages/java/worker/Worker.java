package banrye;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a Java solution, once or case after case. Each case loads its classes anew, which resets their statics.
 * Java 8 compiles this. It avoids lambdas, whose first use would slow every start.
 */
public final class Worker {
    /** A new JVM still has to load and compile the standard library, which is no part of the case's time. */
    private static final double COLD_SECONDS = 0.25;
    /** Below this, wall time stands in for CPU time, because the CPU clock is slow to load. */
    private static final double QUICK_SECONDS = 0.1;

    private static final boolean SAMPLING = "1".equals(System.getenv("BANRYE_SAMPLING"));
    private static final boolean DRAFT = System.getProperty("banrye.draft") != null;
    private static final Map<String, byte[]> classes = new HashMap<>();
    private static String classFolder, className, function;
    private static OutputStream report, stdout, stderr;
    private static long stackBytes;
    private static boolean warm;
    private static volatile Case current;
    private static Draft draft;

    public static void main(String[] arguments) throws Exception {
        classFolder = arguments[0];
        className = arguments[1];
        function = arguments[2].substring(1); // it comes after a dot, since Windows would drop an empty argument
        stackBytes = Long.parseLong(arguments[3]);
        warm = System.getenv("BANRYE_CPU").equals("warm");
        report = new FileOutputStream("../report", true);
        stdout = warm ? new FileOutputStream("../stdout", true) : new FileOutputStream(FileDescriptor.out);
        stderr = new FileOutputStream(FileDescriptor.err);
        if (DRAFT) draft = new Draft(classFolder);
        note("started", "0");
        if (warm) serve();
        double limit = Double.parseDouble(System.getenv("BANRYE_CPU")) + COLD_SECONDS;
        Case only = run(Arrays.copyOfRange(arguments, 4, arguments.length), limit);
        note("used", String.valueOf(only.cpu));
        System.exit(only.exitCode);
    }

    private static void serve() throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        double allowance = COLD_SECONDS;
        for (String request; (request = requests.readLine()) != null; allowance = 0) {
            String[] fields = request.split("\t", -1);
            Case next = run(Arrays.copyOfRange(fields, 1, fields.length), Double.parseDouble(fields[0]) + allowance);
            replies.write(("done " + next.exitCode + " " + next.cpu + (next.reusable ? " 1\n" : " 0\n")).getBytes());
        }
        Runtime.getRuntime().halt(0);
    }

    /** As on the judge, there is no input.txt. A program that dies of that is run again with one. */
    private static Case run(String[] arguments, double limit) throws Exception {
        Case first = new Case(arguments, true);
        first.run(limit);
        if (first.missingFile == null) return first;
        Files.write(Paths.get(first.missingFile), Files.readAllBytes(Paths.get("../stdin")));
        Case second = new Case(arguments, false);
        second.run(limit);
        new File(first.missingFile).delete();
        return second;
    }

    /** The solution's `System.exit` is rewritten to call this. */
    public static void exit(int code) {
        current.finish(code);
        throw new Exit();
    }

    private static synchronized void note(String... fields) {
        StringBuilder line = new StringBuilder();
        for (String field : fields) line.append(field.replace('\t', ' ').replace('\n', ' ')).append('\t');
        line.setCharAt(line.length() - 1, '\n');
        try {
            report.write(line.toString().getBytes("UTF-8"));
        } catch (IOException error) {
            Runtime.getRuntime().halt(70);
        }
    }

    private static final class Exit extends Error {}

    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("java.") || name.startsWith("banrye.Worker")) return super.loadClass(name, resolve);
            synchronized (classes) {
                Class<?> loaded = findLoadedClass(name);
                if (loaded != null) return loaded;
                if (!classes.containsKey(name)) classes.put(name, read(name));
                byte[] code = classes.get(name);
                return code == null ? super.loadClass(name, resolve) : defineClass(name, code, 0, code.length);
            }
        }

        private static byte[] read(String name) {
            try (RandomAccessFile file = new RandomAccessFile(classFolder + "/" + name.replace('.', '/') + ".class", "r")) {
                byte[] code = new byte[(int) file.length()];
                file.readFully(code);
                return code;
            } catch (IOException missing) {
                return null;
            }
        }
    }

    /** One case's view of a stream that outlives it. */
    private static final class Gate extends OutputStream {
        private final OutputStream target;
        private volatile boolean closed;

        Gate(OutputStream target) { this.target = target; }

        @Override public void write(int value) throws IOException { if (!closed) target.write(value); }
        @Override public void write(byte[] data, int from, int length) throws IOException {
            if (!closed) target.write(data, from, length);
        }
        @Override public void close() { closed = true; }
    }

    private static final class Case implements Runnable, Thread.UncaughtExceptionHandler {
        /** Shared, because before Java 19 a group is never collected. */
        private static final ThreadGroup threads = new ThreadGroup("solution");

        volatile int exitCode;
        volatile double cpu;
        volatile boolean reusable = true;
        volatile String missingFile;
        private volatile boolean finished;
        private final boolean mayRetry;
        private final String[] arguments;
        private final int rounds;
        private final Gate output = new Gate(stdout);
        private final PrintStream out;
        private volatile long began;
        private volatile double readingCpu; // spent on a call's arguments, which is no part of the case's time

        Case(String[] arguments, boolean mayRetry) throws IOException {
            this.mayRetry = mayRetry;
            this.arguments = DRAFT ? new String[0] : arguments;
            rounds = DRAFT ? Probe.begin(arguments[0]) : 1;
            out = new PrintStream(warm ? new BufferedOutputStream(output) : output, false, "UTF-8");
        }

        void run(double limit) throws Exception {
            try (InputStream input = warm ? new FileInputStream("../stdin") : new FileInputStream(FileDescriptor.in)) {
                System.setIn(new BufferedInputStream(input));
                System.setOut(out);
                System.setErr(new PrintStream(new Gate(stderr), false, "UTF-8"));
                Thread.setDefaultUncaughtExceptionHandler(this);
                current = this;
                began = System.nanoTime();
                new Thread(threads, this, "main", stackBytes).start();
                await(limit);
                if (!finished) finish(exitCode);
                stopThreads();
            }
        }

        private void await(double limit) throws InterruptedException {
            for (Thread busy; !finished && (busy = firstAlive(false)) != null; ) {
                busy.join(SAMPLING ? 2 : 10);
                if (SAMPLING) note("sample", sample(), "1");
                if (busy.isAlive() && elapsed() > Math.min(limit, QUICK_SECONDS) && measure() > limit) {
                    String samples = sampleStacks();
                    if (finished || firstAlive(false) == null) return;
                    note("timeout", samples);
                    finished = true;
                    exitCode = 1;
                    output.close();
                }
            }
        }

        void finish(int code) {
            if (finished) return;
            System.out.flush();
            out.flush();
            output.close();
            exitCode = code;
            finished = true;
        }

        /** `Thread.stop` is gone from Java 20 on. There, a case that hangs costs a new JVM. */
        private void stopThreads() throws InterruptedException {
            for (Thread left; reusable && (left = firstAlive(true)) != null; ) {
                try {
                    Thread.class.getMethod("stop").invoke(left);
                    left.join(200);
                } catch (ReflectiveOperationException gone) {
                    left.join(2);
                }
                reusable = !left.isAlive();
            }
        }

        @Override
        public void run() {
            try {
                if (rounds > 1) {
                    runRounds();
                } else if (function.isEmpty()) {
                    runMain(solution());
                } else {
                    Call call = new Call(solution(), function);
                    readingCpu = elapsed() < QUICK_SECONDS ? 0 : cpuOfThreads();
                    note("returned", Call.write(call.invoke(), new StringBuilder()).toString());
                }
            } catch (Throwable error) {
                uncaughtException(Thread.currentThread(), error);
            }
            cpu = elapsed() < QUICK_SECONDS && cpu == 0 ? elapsed() : measure();
        }

        private Class<?> solution() throws Exception {
            return DRAFT ? draft.afresh(className) : new Loader().loadClass(className);
        }

        private void runRounds() throws IOException {
            byte[] input = Files.readAllBytes(Paths.get("../stdin"));
            for (int round = 0; round < rounds && !finished; round++) {
                ByteArrayOutputStream printed = new ByteArrayOutputStream();
                System.setIn(new ByteArrayInputStream(input));
                System.setOut(new PrintStream(printed, false, "UTF-8"));
                Probe.beginRound(round);
                String ending = "\1";
                try {
                    runMain(solution());
                } catch (Throwable error) {
                    if (finished) return;
                    ending = "\2\1";
                }
                printed.writeTo(out);
                out.print(ending);
                out.flush();
            }
        }

        /** From Java 25 on, `main` need not be static or take arguments. */
        private void runMain(Class<?> solution) throws Exception {
            Method main;
            try {
                main = solution.getDeclaredMethod("main", String[].class);
            } catch (NoSuchMethodException none) {
                main = solution.getDeclaredMethod("main");
            }
            Call.invoke(main, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
                    && error.getCause() != null) error = error.getCause();
            if (finished || error instanceof Exit) return;
            List<String> lines = userLines(error.getStackTrace());
            String line = lines.isEmpty() ? "" : lines.get(lines.size() - 1);
            for (Throwable cause = error; cause != null && mayRetry; cause = cause.getCause()) {
                if (!(cause instanceof FileNotFoundException || cause instanceof NoSuchFileException)) continue;
                missingFile = new File(String.valueOf(cause.getMessage()).replaceFirst(" \\(.*", "")).getName();
                note("rejected", "opens-file", line, missingFile);
                return;
            }
            String words = error.toString().replaceFirst("^java\\.\\w+\\.", "");
            note(error instanceof OutOfMemoryError ? "memory" : "crash", line, words);
            if (error instanceof OutOfMemoryError && !DRAFT) reusable = false; // a library class may have failed to load
            exitCode = 1;
        }

        private double elapsed() { return (System.nanoTime() - began) / 1e9; }

        private double measure() { return cpu = Math.max(cpu, cpuOfThreads() - readingCpu); }

        private static double cpuOfThreads() {
            long total = 0;
            for (Thread each : alive()) total += Math.max(0, ManagementFactory.getThreadMXBean().getThreadCpuTime(each.getId()));
            return total / 1e9;
        }

        private String sample() {
            Thread working = null;
            for (Thread each : alive()) if (working == null || each.getState() == Thread.State.RUNNABLE) working = each;
            return working == null ? "" : String.join(",", userLines(working.getStackTrace()));
        }

        private String sampleStacks() {
            StringBuilder samples = new StringBuilder();
            for (long until = System.nanoTime() + 20000000; System.nanoTime() < until; ) {
                samples.append(sample()).append(' ');
                java.util.concurrent.locks.LockSupport.parkNanos(100000);
            }
            return samples.toString();
        }

        /** Outermost call first. */
        private static List<String> userLines(StackTraceElement[] stack) {
            LinkedList<String> lines = new LinkedList<>();
            for (StackTraceElement frame : stack) {
                if ("Main.java".equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                    lines.addFirst(String.valueOf(frame.getLineNumber()));
                }
            }
            return lines;
        }

        private static Thread[] alive() {
            Thread[] found = new Thread[threads.activeCount() + 8];
            return Arrays.copyOf(found, threads.enumerate(found));
        }

        private static Thread firstAlive(boolean daemonsToo) {
            for (Thread each : alive()) if (daemonsToo || !each.isDaemon()) return each;
            return null;
        }
    }
}
