package guess_shim;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.concurrent.TimeUnit;

/** The virtual clock, and pauses that only move it. */
public final class Time {
    /** Once a reply has paused for this many nanoseconds, the program is idling. */
    private static final long MOST_PAUSED = 300_000_000_000L;

    private Time() {}

    private static long now() {
        return Ledger.add(Ledger.NOW, Ledger.add(Ledger.READINGS, 1) * 1009);
    }

    public static long currentTimeMillis() {
        return now() / 1_000_000;
    }

    public static long nanoTime() {
        return now() - Ledger.get(Ledger.BOOT);
    }

    public static Clock clock() {
        return Clock.fixed(Instant.ofEpochSecond(0, now()), ZoneOffset.UTC);
    }

    public static Calendar calendar() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    public static void sleep(long millis) throws InterruptedException {
        sleep(TimeUnit.MILLISECONDS, millis);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(Duration length) throws InterruptedException {
        sleep(length.toMillis());
    }

    /** Only the main thread's sleep is skipped: another's may be a timer. */
    public static void sleep(TimeUnit unit, long length) throws InterruptedException {
        long nanos = Math.max(0, unit.toNanos(length));
        boolean main = Thread.currentThread().getName().equals("main");
        if (main && nanos <= MOST_PAUSED - Ledger.get(Ledger.PAUSED)) {
            Ledger.add(Ledger.PAUSED, nanos);
            Ledger.add(Ledger.NOW, nanos);
        } else {
            long end = Ledger.get(Ledger.NOW) + nanos;
            unit.sleep(length);
            Ledger.add(Ledger.NOW, Math.max(0, end - Ledger.get(Ledger.NOW)));
        }
    }
}
