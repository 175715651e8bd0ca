namespace Kinesprite.Tests;

/// <summary>std::mt19937.</summary>
internal sealed class MersenneTwister
{
    private const int Size = 624;

    private readonly uint[] words = new uint[Size];
    private int next;

    public MersenneTwister(uint seed)
    {
        words[0] = seed;
        for (uint index = 1; index < Size; ++index)
        {
            words[index] = 1812433253 * (words[index - 1] ^ words[index - 1] >> 30) + index;
        }
    }

    public uint Next()
    {
        uint joined = words[next] & 0x80000000 | words[(next + 1) % Size] & 0x7FFFFFFF;
        uint word = words[next] = words[(next + 397) % Size] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF;
        next = (next + 1) % Size;
        word ^= word >> 11;
        word ^= word << 7 & 0x9D2C5680;
        word ^= word << 15 & 0xEFC60000;
        return word ^ word >> 18;
    }
}
