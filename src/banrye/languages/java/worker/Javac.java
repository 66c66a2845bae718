package banrye;

import java.io.*;

/** The compiler, as a program for a warm worker to run. Its arguments come on stdin, one to a line. */
final class Javac {
    public static void main(String[] none) throws IOException {
        java.util.List<String> arguments = new java.util.ArrayList<>();
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line; (line = lines.readLine()) != null; ) arguments.add(line);
        Worker.exit(javax.tools.ToolProvider.getSystemJavaCompiler().run(null, System.out, System.out, arguments.toArray(none)));
    }
}
