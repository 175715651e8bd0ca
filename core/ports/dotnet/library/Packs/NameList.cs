using System.Collections;

namespace Kinesprite;

/// <summary>The names of one kind of thing in a <see cref="Pack"/>.</summary>
public sealed class NameList : IReadOnlyList<string>
{
    private readonly Pack owner;
    private readonly Kind kind;
    // Made as they are asked for, since a pack may have very many frames.
    private readonly string?[] names;

    internal NameList(Pack owner, Kind kind)
    {
        this.owner = owner;
        this.kind = kind;
        names = new string?[ks_pack_count(owner.Handle, kind)];
    }

    /// <inheritdoc/>
    public int Count => names.Length;

    /// <inheritdoc/>
    public unsafe string this[int index]
    {
        get
        {
            using var pack = owner.Lease();
            return index >= 0 && index < Count
                ? names[index] ??= NativeText.Read(ks_pack_name(pack, kind, index))
                : throw new ArgumentOutOfRangeException(nameof(index));
        }
    }

    /// <summary>The index of the first with that name, or -1.</summary>
    public int IndexOf(string name)
    {
        using var pack = owner.Lease();
        return ks_pack_find(pack, kind, Require.Name(name, nameof(name)));
    }

    /// <summary>Whether any has that name.</summary>
    public bool Contains(string name) => IndexOf(name) >= 0;

    /// <inheritdoc/>
    public IEnumerator<string> GetEnumerator()
    {
        for (int index = 0; index < Count; ++index)
        {
            yield return this[index];
        }
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
