package clew;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;

/** The program's standard streams. */
final class Console extends ByteArrayOutputStream {
    private static final int MOST_PRINTED = 1_000_000, MOST_READS_AT_END = 20;

    @Override
    public synchronized void write(byte[] bytes, int first, int length) {
        if (size() < MOST_PRINTED) super.write(bytes, first, length);
    }

    @Override
    public synchronized void write(int value) {
        if (size() < MOST_PRINTED) super.write(value);
    }

    /** It gives a line at a time, as a terminal does, so that two Scanners can share it. */
    static InputStream input(byte[] typed) {
        return new ByteArrayInputStream(typed) {
            private int readsAtEnd;

            @Override
            public synchronized int read() {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
            }

            @Override
            public synchronized int read(byte[] bytes, int first, int most) {
                int end = pos;
                while (end < count && buf[end++] != '\n') {
                }
                if (pos == count) {
                    Run.now.isShortOfInput |= !Run.now.hasSearched;
                    if (++readsAtEnd > MOST_READS_AT_END) throw Run.now.stop("input", "");
                }
                return super.read(bytes, first, Math.min(most, end - pos));
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
    }
}
