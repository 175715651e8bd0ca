using System.Buffers;
using System.Diagnostics.CodeAnalysis;

namespace Kinesprite;

public sealed unsafe partial class World
{
    /// <summary>Puts the whole world in bytes, which hold no art.</summary>
    public byte[] Save()
    {
        using var world = Lease();
        return Saved(world).ToArray();
    }

    /// <summary>Appends those bytes to a buffer that you can use again.</summary>
    public void Save(IBufferWriter<byte> writer)
    {
        using var world = Lease();
        Require.Given(writer, nameof(writer)).Write(Saved(world));
    }

    /// <summary>
    /// Replaces the actors and the time with saved ones, under their old ids. The world keeps its
    /// own settings and packs, which may be newer. If this fails, the world is unchanged.
    /// </summary>
    /// <exception cref="InvalidDataException">The bytes are damaged, or are newer.</exception>
    /// <exception cref="LimitException">They hold more than the settings allow.</exception>
    public void Restore(ReadOnlySpan<byte> saved)
    {
        if (!TryRestore(saved, out Refusal? refusal))
        {
            throw refusal.ToException("restore the world");
        }
    }

    /// <summary>Does as <see cref="Restore"/>, or says what is wrong.</summary>
    public bool TryRestore(ReadOnlySpan<byte> saved, [NotNullWhen(false)] out Refusal? refusal)
    {
        using var world = Lease();
        areEventsCopied = false;
        fixed (byte* first = saved)
        {
            byte* reason;
            Result result = ks_world_restore(world, first, (nuint)saved.Length, &reason);
            refusal = Refusal.Of(result, reason);
            return refusal == null;
        }
    }

    /// <summary>
    /// Makes this world the same as another, packs and settings included. It is far quicker than
    /// saving, so use it for rollback. <see cref="ActorOf"/> finds the copy of an actor.
    /// </summary>
    public void CopyFrom(World other)
    {
        using var world = Lease();
        if (Require.Given(other, nameof(other)) == this)
        {
            return;
        }
        using var original = other.Lease();
        areEventsCopied = false;
        ks_world_copy(world, original).Check();
        HeldPacks.CopyFrom(other.HeldPacks);
    }

    private static ReadOnlySpan<byte> Saved(WorldLease world)
    {
        byte* bytes;
        nuint size;
        ks_world_save(world, &bytes, &size).Check();
        return new(bytes, checked((int)size));
    }
}
