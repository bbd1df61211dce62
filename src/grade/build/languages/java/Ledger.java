package guess_shim;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The file that a launch shares with guess. ledger.rs describes it. */
final class Ledger {
    static final int NOW = 1, BOOT = 2, READINGS = 4, PAUSED = 5;
    private static final int ENTROPY = 6, DRAWS = 7, LOG = 8, MAX_DRAWS = 4096;
    private static final ByteBuffer WORD = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
    private static RandomAccessFile file;
    private static boolean logIsFull;

    private Ledger() {}

    private static RandomAccessFile fileAt(int word) throws IOException {
        if (file == null) {
            file = new RandomAccessFile(System.getenv("GUESS_CHANCE"), "rw");
        }
        file.seek(8L * word);
        return file;
    }

    static synchronized long get(int word) {
        try {
            fileAt(word).readFully(WORD.array());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return WORD.getLong(0);
    }

    private static long set(int word, long value) {
        try {
            fileAt(word).write(WORD.putLong(0, value).array());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return value;
    }

    static synchronized long add(int word, long amount) {
        return set(word, get(word) + amount);
    }

    static long entropy() {
        long bits = add(ENTROPY, 0x9e3779b97f4a7c15L);
        bits = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
        return bits ^ bits >>> 31;
    }

    /** Logs a draw, and returns its value or the one that is forced. */
    static synchronized long draw(long size, long value) {
        long number = logIsFull ? MAX_DRAWS : add(DRAWS, 1) - 1;
        logIsFull = number >= MAX_DRAWS;
        if (logIsFull) {
            return value;
        }
        int at = LOG + 2 * (int) number;
        long given = get(at) == 0 ? value : Long.remainderUnsigned(get(at + 1), size);
        set(at, size);
        return set(at + 1, given);
    }
}
