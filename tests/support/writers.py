"""A dozen ways in each language to change a file. PATH stands for an expression that names it."""

from samples import MINE, PROJECT

C, CPP, JAVA = (
    (PROJECT / "examples" / name).read_text(encoding="utf-8")
    for name in ("my_maze.c", "my_maze.cpp", "MyMaze.java")
)
_C_WAYS = [
    'fclose(fopen(PATH, "w"))',
    'FILE *it = fopen(PATH, "a"); fputs("x", it); fclose(it)',
    'FILE *it = fopen(PATH, "r+"); fputs("x", it); fclose(it)',
    'freopen(PATH, "w", stderr)',
    'FILE *(*opens)(const char *, const char *) = fopen; opens(PATH, "w")',
    "SAVE(PATH)",
    "remove(PATH)",
    "unlink(PATH)",
    'rename(PATH, "moved.txt"); remove(PATH)',
    "close(creat(PATH, 0644))",
    "close(open(PATH, O_WRONLY | O_TRUNC))",
    'char it[999]; sprintf(it, "echo x> %s", PATH); system(it)',
]
_CPP_WAYS = [
    "ofstream it(PATH)",
    "delete new ofstream(PATH)",
    "struct { ofstream file; } it; it.file.open(PATH)",
    "auto it = ofstream{PATH}",
    "using Out = ofstream; Out it(PATH)",
    "make_unique<ofstream>(PATH)",
    "vector<ofstream> it; it.emplace_back(PATH)",
    'fstream it(PATH, ios::in | ios::out); it << "x"',
    "filebuf it; it.open(PATH, ios::out)",
    "filesystem::remove(PATH)",
    "filesystem::resize_file(PATH, 1)",
    'FILE *it = std::fopen(PATH, "w"); std::fclose(it)',
]
_JAVA_WAYS = [
    "new FileWriter(PATH).close()",
    "new PrintStream(PATH).close()",
    "new FileOutputStream(PATH) {}.close()",
    'try (RandomAccessFile it = new RandomAccessFile(PATH, "rw")) { it.setLength(1); }',
    'javax.imageio.ImageIO.write(new java.awt.image.BufferedImage(1, 1, 1), "png", new File(PATH))',
    "new javax.imageio.stream.FileImageOutputStream(new File(PATH)).write(0)",
    "new java.util.logging.FileHandler(PATH).close()",
    "Files.write(Paths.get(PATH), new byte[1])",
    "Files.delete(Paths.get(PATH))",
    "java.nio.channels.FileChannel.open(Paths.get(PATH), StandardOpenOption.WRITE).truncate(1)",
    "new File(PATH).delete()",
    "java.util.stream.Stream.of(new File(PATH)).forEach(File::delete)",
]
_PYTHON_WAYS = [
    "open(PATH, 'a').write('x')",
    "os.remove(PATH)",
    "os.replace(PATH, 'moved.txt')",
    "os.close(os.open(PATH, os.O_WRONLY | os.O_TRUNC))",
    "shutil.copyfile(__file__, PATH)",
    "pathlib.Path(PATH).write_text('')",
    "zipfile.ZipFile(PATH, 'w').close()",
    "logging.FileHandler(PATH, 'w').close()",
    "os.system('echo x> %s' % PATH)",
    "subprocess.run([sys.executable, '-c', 'import os, sys; os.remove(sys.argv[1])', PATH])",
    "ctypes.CDLL('msvcrt' if os.name == 'nt' else None).remove(os.fsencode(PATH))",
    "mmap.mmap((file := open(PATH, 'r+b')).fileno(), 0).write(b'x')",
]
WAYS = {"c": _C_WAYS, "cpp": _CPP_WAYS, "java": _JAVA_WAYS, "py": _PYTHON_WAYS}
FILES = {"c": "a.c", "cpp": "a.cpp", "java": "MyMaze.java", "py": "a.py"}


def solver_that_first(language, statements):
    """Return a sound solver that begins with these statements."""
    if language == "py":
        names = "ctypes, logging, mmap, os, pathlib, shutil, subprocess, sys, zipfile"
        return "\n".join([f"import {names}", *statements, MINE])
    blocks = "".join(f"{{ {it}; }}\n" for it in statements)
    if language == "java":
        head = "import java.io.*;\nimport java.nio.file.*;\n"
        return head + JAVA.replace("arguments) {", f"arguments) throws Exception {{\n{blocks}")
    if language == "cpp":
        names = "cstdio", "filesystem", "fstream", "memory", "vector"
        head = "".join(f"#include <{it}>\n" for it in names)
        return head + CPP.replace("main() {", f"main() {{\nusing namespace std;\n{blocks}")
    head = "".join(f"#include <{it}.h>\n" for it in ("fcntl", "stdlib", "string", "unistd"))
    head += '#define SAVE(name) fclose(fopen(name, "w"))\n'
    return head + C.replace("main(void) {", f"main(void) {{\n{blocks}")
