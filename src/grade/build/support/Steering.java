package guess_steering;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;

/** Chooses a student's random numbers. A second build of their program calls it. */
public final class Steering extends Random {
    private static final long serialVersionUID = 1;
    private static final double SCALE = 1L << 31;
    private static final Queue<Integer> DRAWS = new ArrayDeque<>();

    static {
        for (String draw : System.getenv().getOrDefault("GUESS_DRAWS", "").split(" ")) {
            if (!draw.isEmpty()) {
                DRAWS.add(Integer.valueOf(draw));
            }
        }
    }

    /** Stands in for {@code Math.random}. */
    public static double random() {
        return DRAWS.isEmpty() ? Math.random() : DRAWS.remove() / SCALE;
    }

    /** Stands in for {@code Thread.sleep}, for a pause of up to ten seconds. */
    public static void sleep(long millis) throws InterruptedException {
        boolean pause = millis <= 10_000 && Thread.currentThread().getName().equals("main");
        Thread.sleep(pause ? 0 : millis);
    }

    @Override
    public double nextDouble() {
        return random();
    }

    @Override
    public int nextInt(int size) {
        return DRAWS.isEmpty() || size <= 0 ? super.nextInt(size) : (int) (random() * size);
    }

    /** Overrides the method that Java 17 added. */
    public int nextInt(int from, int below) {
        return from + nextInt(below - from);
    }
}
