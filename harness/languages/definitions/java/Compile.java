import com.sun.source.util.JavacTask;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles an entry. Arguments: its file; the driver's file, and for a function the shapes of a lambda's call, one a
 * line, each of which may be empty; then flags for the compiler.
 */
class Compile {
    private static final int MAX_CANDIDATES = 72;
    private static final int BATCH = 12;
    private static final String WARM_DRIVER = "GolfjudgeWarm";
    private static final Map<String, String> BOXES = Map.of("int", "Integer", "long", "Long", "double", "Double",
            "float", "Float", "char", "Character", "boolean", "Boolean");
    // Joining strings by invokedynamic would add a third to each start.
    private static final List<String> options =
            new ArrayList<>(List.of("-d", ".", "-nowarn", "-proc:none", "-XDstringConcat=inline"));

    public static void main(String[] arguments) throws Exception {
        String code = new String(Files.readAllBytes(Path.of(arguments[0])), "UTF-8");
        options.addAll(List.of(arguments).subList(3, arguments.length));
        String errors = arguments[1].isEmpty() ? compileProgram(sourceOf("entry", code))
                : arguments[1].contains(WARM_DRIVER) ? compileWarm(code, Files.readString(Path.of(arguments[1])))
                : compileFunction(code, Files.readString(Path.of(arguments[1])), arguments[2]);
        if (errors == null) return;
        System.err.print(errors);
        System.exit(1);
    }

    /** Its classes may have any names. */
    private static JavaFileObject sourceOf(String file, String code) {
        return new SimpleJavaFileObject(URI.create(file + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return code;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }

    /** Gives the errors, or null. */
    private static String compile(String code) {
        return compile(sourceOf("entry", code));
    }

    private static String compile(JavaFileObject... sources) {
        StringWriter errors = new StringWriter();
        var task = ToolProvider.getSystemJavaCompiler().getTask(errors, null, null, options, null, List.of(sources));
        return task.call() ? null : errors.toString();
    }

    /** Writes the name of the class with a main method to the file "main-class". */
    private static String compileProgram(JavaFileObject... sources) throws Exception {
        String errors = compile(sources);
        if (errors != null) return errors;
        ClassLoader loader = new URLClassLoader(new URL[] {Path.of("").toUri().toURL()}, null);
        for (Path path : Files.walk(Path.of("")).sorted().toArray(Path[]::new)) {
            if (!path.toString().endsWith(".class")) continue;
            String name = path.toString().replaceFirst("\\.class$", "").replace('/', '.');
            if (!name.equals(WARM_DRIVER) && hasMain(Class.forName(name, false, loader))) {
                Files.writeString(Path.of("main-class"), name);
                return null;
            }
        }
        return "no class has a method public static void main(String[])\n";
    }

    private static String compileWarm(String code, String driver) throws Exception {
        String staying = code.replaceAll("\\b(java\\.lang\\.)?System\\.exit\\b", WARM_DRIVER + ".exit");
        return compileProgram(sourceOf("entry", staying), sourceOf(WARM_DRIVER, driver));
    }

    private static boolean hasMain(Class<?> type) {
        try {
            return Modifier.isStatic(type.getMethod("main", String[].class).getModifiers());
        } catch (NoSuchMethodException absent) {
            return false;
        }
    }

    /** The entry is the body of a class. A lambda takes its types from an interface, so each that may fit is tried. */
    private static String compileFunction(String code, String driver, String shapes) throws Exception {
        Matcher imports = Pattern.compile("(?:\\s*import\\b[^;]*;)*").matcher(code);
        imports.lookingAt();
        String entry = imports.group() + "class GolfjudgeEntry{" + code.substring(imports.end()) + "\n}";
        List<String> candidates = candidates(entry, shapes);
        String errors = compile(entry + (shapes.isEmpty() ? "" : interfaces(candidates.get(0), "Object")));
        if (errors != null && (shapes.isEmpty() || !compileWithAny(entry, candidates, errors))) return errors;
        return compile(sourceOf("GolfjudgeDriver", driver));
    }

    /** The shapes in Java's own words. A lambda that declares the types of its parameters has only those. */
    private static List<String> candidates(String entry, String shapes) {
        Matcher declared = Pattern.compile("golfjudge_entry=\\(([^()]*[\\s\\]>.][^()]*)\\)\\s*->").matcher(entry);
        String own = declared.find() && !declared.group(1).matches("\\s*(var\\b.*|\\w+(\\s*,\\s*\\w+)*\\s*)")
                ? "(" + declared.group(1).replaceAll("\\w+\\s*((?:\\[])*)\\s*(,(?![^<]*>)|$)", "$1$2")
                        .replace("...", "[]") + ")"
                : null;
        Set<String> all = new LinkedHashSet<>();
        for (String shape : shapes.split("\n")) {
            if (own != null) shape = own + shape.substring(shape.indexOf(')') + 1);
            for (var primitive : BOXES.entrySet()) {
                String name = primitive.getKey();
                if (name.matches("int|long|double")) {
                    String stream = name.substring(0, 1).toUpperCase() + name.substring(1) + "Stream";
                    shape = shape.replace("PrimitiveStream<" + name + ">", "java.util.stream." + stream);
                }
                shape = shape.replace("<" + name + ">", "<" + primitive.getValue() + ">");
            }
            if (!shape.contains("PrimitiveStream") && all.size() < MAX_CANDIDATES) all.add(shape);
        }
        // Golfers write v-> for ()->, with a parameter that can hold nothing.
        if (shapes.equals("()")) all.add("(Void)");
        return new ArrayList<>(all);
    }

    /** Checks several copies of the entry in each run of the compiler, since most of a run is its start. */
    private static boolean compileWithAny(String entry, List<String> shapes, String firstErrors) throws Exception {
        String result = firstErrors.contains("missing return value") ? "void" : "Object";
        for (int from = 0; from < shapes.size(); from += BATCH) {
            List<String> batch = shapes.subList(from, Math.min(from + BATCH, shapes.size()));
            List<JavaFileObject> copies = new ArrayList<>();
            for (String shape : batch) {
                String name = "copy" + copies.size();
                copies.add(sourceOf(name, "package " + name + ";" + entry + interfaces(shape, result)));
            }
            var found = new DiagnosticCollector<JavaFileObject>();
            var task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, found,
                    List.of("-proc:none", "-nowarn", "-Xmaxerrs", "100000", "--should-stop=ifError=FLOW"), null,
                    copies);
            task.parse();
            if (found.getDiagnostics().stream().anyMatch(one -> one.getKind() == Diagnostic.Kind.ERROR)) return false;
            task.analyze();
            for (int i = 0; i < batch.size(); ++i) {
                String errors = errorsIn(found, copies.get(i));
                // An expression such as Arrays.sort(a) has no value, which shows only once its types are right.
                boolean hasNoValue = errors.contains("void cannot be converted");
                if (!errors.isEmpty() && !hasNoValue) continue;
                if (compile(entry + interfaces(batch.get(i), hasNoValue ? "void" : result)) == null) return true;
            }
        }
        return false;
    }

    private static String errorsIn(DiagnosticCollector<JavaFileObject> found, JavaFileObject source) {
        StringBuilder messages = new StringBuilder();
        for (var one : found.getDiagnostics()) {
            if (one.getKind() == Diagnostic.Kind.ERROR && one.getSource() == source) {
                messages.append(one.getMessage(null));
            }
        }
        return messages.toString();
    }

    /** A shape such as "(String[],int)(int)" has a group of types for each step of a curried call. */
    private static String interfaces(String shape, String result) {
        String[] groups = shape.substring(1, shape.length() - 1).split("\\)\\(", -1);
        StringBuilder text = new StringBuilder();
        for (int step = 0; step < groups.length; ++step) {
            List<String> parameters = new ArrayList<>();
            for (String type : groups[step].split(",(?![^<]*>)")) {
                if (!type.isEmpty()) parameters.add(type + " p" + parameters.size());
            }
            text.append(String.format("interface GolfjudgeStep%d{%s call(%s)throws Throwable;}", step,
                    step + 1 < groups.length ? "GolfjudgeStep" + (step + 1) : result, String.join(",", parameters)));
        }
        return text.toString();
    }
}
