// A class in the program's sources hides the library's of the same name, which is then under `real`.
extern alias real;

namespace System
{
    using GuessShim;

    /// <summary>Every call is a draw, whose value is the library's unless it is forced.</summary>
    public class Random(int Seed) : real::System.Random(Seed)
    {
        const long Fraction = 1L << 31;

        readonly real::System.Random own = new(Seed);

        public Random() : this((int)(Ledger.Entropy() >> 33)) { }

        public static new Random Shared { get; } = new();

        public override int Next() => (int)Ledger.Draw(int.MaxValue, own.Next());

        public override int Next(int maxValue) => (int)Ledger.Draw(maxValue, own.Next(maxValue));

        public override int Next(int minValue, int maxValue) =>
            (int)Between(minValue, maxValue, own.Next(minValue, maxValue));

        public override long NextInt64() => Ledger.Draw(long.MaxValue, own.NextInt64());

        public override long NextInt64(long maxValue) => Ledger.Draw(maxValue, own.NextInt64(maxValue));

        public override long NextInt64(long minValue, long maxValue) =>
            Between(minValue, maxValue, own.NextInt64(minValue, maxValue));

        public override double NextDouble()
        {
            var fraction = own.NextDouble();
            var value = (long)(fraction * Fraction);
            var given = Ledger.Draw(Fraction, value);
            return given == value ? fraction : (double)given / Fraction;
        }

        public override float NextSingle() => MathF.Min((float)NextDouble(), MathF.BitDecrement(1));

        static long Between(long from, long below, long value) => from + Ledger.Draw(below - from, value - from);
    }
}

namespace System.Security.Cryptography
{
    public class RandomNumberGenerator : real::System.Security.Cryptography.RandomNumberGenerator
    {
        public static new RandomNumberGenerator Create() => new();

        public static new int GetInt32(int toExclusive) => GetInt32(0, toExclusive);

        public static new int GetInt32(int fromInclusive, int toExclusive) => fromInclusive < toExclusive
            ? Random.Shared.Next(fromInclusive, toExclusive)
            : real::System.Security.Cryptography.RandomNumberGenerator.GetInt32(fromInclusive, toExclusive);

        public static new void Fill(Span<byte> data) => Random.Shared.NextBytes(data);

        public static new byte[] GetBytes(int count)
        {
            var data = new byte[count];
            Fill(data);
            return data;
        }

        public override void GetBytes(byte[] data) => Fill(data);
    }

    public class RNGCryptoServiceProvider : RandomNumberGenerator { }
}

namespace GuessShim
{
    static class Guid
    {
        public static System.Guid NewGuid() => new(System.Security.Cryptography.RandomNumberGenerator.GetBytes(16));
    }
}
