package guess_shim;

import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * Stands in for each of the library's generators. Every call is a draw, whose value is that of a
 * real {@link Random} unless it is forced.
 */
public class Generator extends Random {
    private static final long serialVersionUID = 1;
    private static final long FRACTION = 1L << 31;
    private static Generator shared;

    private final Random own;

    public Generator() {
        this(Ledger.entropy());
    }

    public Generator(long seed) {
        super(seed);
        own = new Random(seed);
    }

    public static synchronized Generator current() {
        if (shared == null) {
            shared = new Generator();
        }
        return shared;
    }

    public static Generator getDefault() {
        return new Generator();
    }

    public static Generator of(String algorithm) {
        return new Generator();
    }

    public static Generator getInstanceStrong() throws java.security.NoSuchAlgorithmException {
        return new Generator();
    }

    public static Generator getInstance(String algorithm)
            throws java.security.NoSuchAlgorithmException {
        return new Generator();
    }

    public static double random() {
        return current().nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, current());
    }

    public static void shuffle(List<?> list, Random generator) {
        Collections.shuffle(list, generator);
    }

    public static UUID randomUUID() {
        return new UUID(Ledger.entropy(), Ledger.entropy());
    }

    @Override
    public void setSeed(long seed) {
        // Random's constructor calls this before ours has run.
        if (own != null) {
            own.setSeed(seed);
        }
    }

    @Override
    protected int next(int bits) {
        return (int) Ledger.draw(1L << bits, Integer.toUnsignedLong(own.nextInt()) >>> 32 - bits);
    }

    @Override
    public int nextInt(int size) {
        return (int) Ledger.draw(size, own.nextInt(size));
    }

    @Override
    public double nextDouble() {
        return fraction(own.nextDouble());
    }

    @Override
    public float nextFloat() {
        return Math.min((float) fraction(own.nextFloat()), Math.nextDown(1f));
    }

    @Override
    public IntStream ints(int from, int below) {
        return IntStream.generate(() -> nextInt(from, below));
    }

    @Override
    public IntStream ints(long count, int from, int below) {
        return ints(from, below).limit(count);
    }

    // Random has had the rest only since Java 17.

    public int nextInt(int from, int below) {
        return (int) between(from, below, "nextInt", int.class, from, below);
    }

    public long nextLong(long from, long below) {
        return between(from, below, "nextLong", long.class, from, below);
    }

    public long nextLong(long size) {
        return nextLong(0, size);
    }

    private long between(long from, long below, String name, Class<?> type, Object... bounds) {
        long value;
        try {
            Object result = Random.class.getMethod(name, type, type).invoke(own, bounds);
            value = ((Number) result).longValue() - from;
        } catch (InvocationTargetException thrown) {
            throw (RuntimeException) thrown.getCause();
        } catch (ReflectiveOperationException absent) {
            value = own.longs(1, from, below).sum() - from;
        }
        return from + Ledger.draw(below - from, value);
    }

    private static double fraction(double own) {
        long value = (long) (own * FRACTION);
        long given = Ledger.draw(FRACTION, value);
        return given == value ? own : (double) given / FRACTION;
    }
}
