package clew;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;

/**
 * Runs the program once for each line that it is sent, with its classes loaded afresh each time.
 */
public final class Server {
    private static final long STACK_BYTES = 512L << 20;
    static String programFile;
    private static String callerClass;
    private static ClassLoader loader;

    /**
     * The arguments are the program's file, its main class, the class of the model's call, and its
     * own.
     */
    public static void main(String[] given) throws Exception {
        Path folder = Paths.get(System.getenv("CLEW_FOLDER"));
        BufferedReader fromClew =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream toClew = System.out;
        programFile = given[0];
        callerClass = given[2];
        while (fromClew.readLine() != null) {
            Order order = new Order(
                new String(Files.readAllBytes(folder.resolve("order")), StandardCharsets.UTF_8));
            Console console = new Console();
            URL[] classes = {folder.resolve("program").toUri().toURL()};
            try (Writer events = Files.newBufferedWriter(folder.resolve("events"));
                URLClassLoader fresh = new URLClassLoader(classes)) {
                loader = fresh;
                System.setIn(Console.input(Files.readAllBytes(folder.resolve("input"))));
                System.setOut(new PrintStream(console, true, "UTF-8"));
                System.setErr(System.out);
                Run run = Run.now = new Run(order, events, console);
                Library.seed(order.seed);
                run.thread = new Thread(null,
                    ()
                        -> run(given[1], Arrays.copyOfRange(given, 3, given.length)),
                    "main", STACK_BYTES);
                run.thread.start();
                run.thread.join();
                run.finish();
            }
            Files.write(folder.resolve("printed"), console.toByteArray());
            toClew.println("{\"has_threads\":" + (Thread.activeCount() > 1) + "}");
            toClew.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    private static void run(String mainClass, String[] arguments) {
        try {
            if (!mainClass.equals("-")) invoke(mainClass, "main", arguments);
            Run.now.makeCallAtLast();
        } catch (Run.Stop stopped) {
            return;
        }
    }

    static void makeCall() {
        if (!callerClass.equals("-")) invoke(callerClass, "clew$call", null);
    }

    private static void invoke(String className, String name, String[] arguments) {
        try {
            Class<?> type = Class.forName(className, true, loader);
            for (Method method : type.getDeclaredMethods()) {
                boolean takesWords =
                    Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
                if (!method.getName().equals(name)
                    || !(takesWords || method.getParameterCount() == 0))
                    continue;
                method.setAccessible(true);
                Object owner = Modifier.isStatic(method.getModifiers()) ? null : made(type);
                method.invoke(owner, takesWords ? new Object[] {arguments} : new Object[0]);
                return;
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            Run.now.logEnding("X", wrapped.getCause());
            Run.now.finish();
        } catch (ReflectiveOperationException error) {
            Run.now.logEnding("X", error);
            Run.now.finish();
        }
    }

    private static Object made(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> maker = type.getDeclaredConstructor();
        maker.setAccessible(true);
        return maker.newInstance();
    }
}
