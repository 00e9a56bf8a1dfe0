import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Runs a Java program once for each feed. Argument: the folder of its classes. */
public class GolfjudgeWarm {
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);
    private static final Map<String, byte[]> classFiles = new HashMap<>();
    /** The result line of the feed in hand. Null until the program has ended. */
    private static String result;

    /** The program is compiled to call this in place of System.exit. */
    public static void exit(int status) {
        if (result == null) result = "x" + (status & 255);
        throw new Exit();
    }

    private static class Exit extends Error {
        Exit() {
            super(null, null, false, false);
        }
    }

    /** Closing it leaves the descriptor open. A `finally` that runs after exit() prints nothing through it. */
    private static class Outlet extends OutputStream {
        private final OutputStream descriptor;

        Outlet(OutputStream descriptor) {
            this.descriptor = descriptor;
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int size) throws IOException {
            if (result == null) descriptor.write(bytes, start, size);
        }
    }

    /** Each has its own copy of the program's classes, and so of their static fields. */
    private static class Loader extends ClassLoader {
        private final Path folder;
        private final List<Class<?>> unexamined = new ArrayList<>();
        private boolean initialisesAClass;

        Loader(Path folder) {
            super(ClassLoader.getPlatformClassLoader());
            this.folder = folder;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(GolfjudgeWarm.class.getName())) return GolfjudgeWarm.class;
            try {
                if (!classFiles.containsKey(name)) {
                    classFiles.put(name, Files.readAllBytes(folder.resolve(name + ".class")));
                }
            } catch (IOException absent) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = classFiles.get(name);
            initialisesAClass |= new String(bytes, StandardCharsets.ISO_8859_1).contains("<clinit>");
            Class<?> loaded = defineClass(name, bytes, 0, bytes.length);
            unexamined.add(loaded);
            return loaded;
        }

        /** If not, its classes serve the next feed too, which keeps what the JIT compiler has made of them. */
        boolean mayHoldState() {
            while (!initialisesAClass && !unexamined.isEmpty()) {
                for (Field field : unexamined.remove(0).getDeclaredFields()) {
                    int modifiers = field.getModifiers();
                    if (Modifier.isStatic(modifiers) && !Modifier.isFinal(modifiers)) return true;
                }
            }
            return initialisesAClass;
        }
    }

    public static void main(String[] arguments) throws Exception {
        List<String> lines = Files.readAllLines(Path.of("/dev/fd/4"));
        OutputStream results = new FileOutputStream("/dev/fd/3", true);
        byte[] marker = lines.get(0).getBytes();
        report(marker, results, "n");
        Path folder = Path.of(arguments[0]);
        String mainClass = Files.readString(folder.resolve("main-class"));
        Loader loader = null;
        for (String line : lines.subList(1, lines.size())) {
            if (loader == null || loader.mayHoldState()) loader = new Loader(folder);
            run(loader.loadClass(mainClass).getMethod("main", String[].class), line.split(" "));
            report(marker, results, result);
        }
    }

    private static void run(Method main, String[] words) throws IllegalAccessException {
        String[] arguments = new String[words.length - 1];
        for (int i = 1; i < words.length; ++i) arguments[i - 1] = new String(bytesOf(words[i]), StandardCharsets.UTF_8);
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(bytesOf(words[0]))));
        System.setOut(new PrintStream(new BufferedOutputStream(new Outlet(OUT)), true));
        System.setErr(new PrintStream(new BufferedOutputStream(new Outlet(ERR)), true));
        main.setAccessible(true);
        result = null;
        String ending = "n";
        try {
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException | Error thrown) {
            Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
            ending = "e" + HexFormat.of().formatHex(cause.getClass().getName().getBytes());
        }
        if (result == null) result = ending;
    }

    private static byte[] bytesOf(String word) {
        return HexFormat.of().parseHex(word, 1, word.length());
    }

    private static void report(byte[] marker, OutputStream results, String line) throws IOException {
        OUT.write(marker);
        ERR.write(marker);
        results.write((line + "\n").getBytes());
    }
}
