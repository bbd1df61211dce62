using System;
using System.IO;
using Microsoft.Win32.SafeHandles;

namespace GuessShim;

/// <summary>The file that a launch shares with guess. ledger.rs describes it.</summary>
static class Ledger
{
    public const int Now = 1, Boot = 2, Readings = 4, Paused = 5;
    const int State = 6, Draws = 7, Log = 8, MaxDraws = 4096;

    static readonly SafeFileHandle Handle = File.OpenHandle(
        Environment.GetEnvironmentVariable("GUESS_CHANCE")!, FileMode.Open, FileAccess.ReadWrite, FileShare.ReadWrite);

    static bool logIsFull;

    public static long Get(int word)
    {
        var bytes = new byte[8];
        RandomAccess.Read(Handle, bytes, 8L * word);
        return BitConverter.ToInt64(bytes, 0);
    }

    static long Set(int word, long value)
    {
        RandomAccess.Write(Handle, BitConverter.GetBytes(value), 8L * word);
        return value;
    }

    public static long Add(int word, long amount)
    {
        lock (Handle) return Set(word, Get(word) + amount);
    }

    public static ulong Entropy()
    {
        var bits = (ulong)Add(State, unchecked((long)0x9e3779b97f4a7c15));
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    /// <summary>Logs a draw, and returns its value or the one that is forced.</summary>
    public static long Draw(long size, long value)
    {
        if (size == 0 || logIsFull) return value;
        var number = Add(Draws, 1) - 1;
        logIsFull = number >= MaxDraws;
        if (logIsFull) return value;
        var at = Log + 2 * (int)number;
        var given = Get(at) == 0 ? value : (long)((ulong)Get(at + 1) % (ulong)size);
        Set(at, size);
        return Set(at + 1, given);
    }
}
