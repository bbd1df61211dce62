using System;
using System.Threading;
using System.Threading.Tasks;

namespace GuessShim
{
    /// <summary>The virtual clock, and pauses that only move it.</summary>
    static class Time
    {
        /// <summary>Once a reply has paused for this many nanoseconds, the program is idling.</summary>
        const long MostPaused = 300_000_000_000;

        public static long Nanos => Ledger.Add(Ledger.Now, Ledger.Add(Ledger.Readings, 1) * 1009);

        public static DateTime UtcNow => DateTime.UnixEpoch.AddTicks(Nanos / 100);

        public static DateTime Now => DateTime.SpecifyKind(UtcNow, DateTimeKind.Local);

        public static DateTime Today => Now.Date;

        public static long TickCount64 => (Nanos - Ledger.Get(Ledger.Boot)) / 1_000_000;

        public static int TickCount => (int)TickCount64;

        public static void Sleep(int millisecondsTimeout) => Sleep(TimeSpan.FromMilliseconds((double)millisecondsTimeout));

        public static void Sleep(TimeSpan timeout)
        {
            if (Skip(timeout)) return;
            var end = Ledger.Get(Ledger.Now) + timeout.Ticks * 100;
            Thread.Sleep(timeout);
            Ledger.Add(Ledger.Now, Math.Max(0, end - Ledger.Get(Ledger.Now)));
        }

        public static Task Delay(int millisecondsDelay) => Delay(TimeSpan.FromMilliseconds((double)millisecondsDelay));

        public static Task Delay(TimeSpan delay) => Skip(delay) ? Task.CompletedTask : Task.Delay(delay);

        public static Task Delay(int millisecondsDelay, CancellationToken token) => Task.Delay(millisecondsDelay, token);

        public static Task Delay(TimeSpan delay, CancellationToken token) => Task.Delay(delay, token);

        static long lastLook, looks;

        /// <summary>As guess_is_idle in the preloaded library.</summary>
        public static bool IsIdle()
        {
            var now = Ledger.Get(Ledger.Now);
            (looks, lastLook) = (now - lastLook < 1_000_000 ? looks + 1 : 0, now);
            return looks > 500 || Ledger.Get(Ledger.Paused) > MostPaused / 2;
        }

        /// <summary>Only the main thread's pause is skipped: another's may be a timer.</summary>
        static bool Skip(TimeSpan length)
        {
            var nanos = length.Ticks * 100;
            var left = MostPaused - Ledger.Get(Ledger.Paused);
            if (Environment.CurrentManagedThreadId != 1 || nanos < 0 || nanos > left) return false;
            Ledger.Add(Ledger.Paused, nanos);
            Ledger.Add(Ledger.Now, nanos);
            return true;
        }
    }

    static class TimeOffset
    {
        public static DateTimeOffset Now => Time.Now;

        public static DateTimeOffset UtcNow => Time.UtcNow;
    }
}

namespace System.Diagnostics
{
    public class Stopwatch
    {
        public const long Frequency = TimeSpan.TicksPerSecond;

        long counted;
        long? since;

        public bool IsRunning => since != null;

        public long ElapsedTicks => counted + (since is long start ? GetTimestamp() - start : 0);

        public TimeSpan Elapsed => new(ElapsedTicks);

        public long ElapsedMilliseconds => ElapsedTicks / TimeSpan.TicksPerMillisecond;

        public static long GetTimestamp() => GuessShim.Time.Nanos / 100;

        public static TimeSpan GetElapsedTime(long startingTimestamp) => new(GetTimestamp() - startingTimestamp);

        public static Stopwatch StartNew() => new() { since = GetTimestamp() };

        public void Start() => since ??= GetTimestamp();

        public void Stop() => (counted, since) = (ElapsedTicks, null);

        public void Reset() => (counted, since) = (0, null);

        public void Restart() => (counted, since) = (0, GetTimestamp());
    }
}
