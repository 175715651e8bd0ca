namespace Kinesprite.Native;

/// <summary>A world's packs, oldest first, each with a reference that keeps it in memory.</summary>
internal sealed class HeldPacks
{
    private readonly List<Pack> packs = [];

    public Pack[] ToArray() => [.. packs];

    public bool Contains(Pack pack) => packs.Contains(pack);

    public void Add(Pack pack)
    {
        pack.Handle.AddReference();
        packs.Add(pack);
    }

    public void Remove(Pack pack)
    {
        packs.Remove(pack);
        pack.Handle.DangerousRelease();
    }

    public void ReplaceOldest(Pack pack)
    {
        pack.Handle.AddReference();
        packs[0].Handle.DangerousRelease();
        packs[0] = pack;
    }

    /// <summary>A pack that both have is safe meanwhile, because the other holds it.</summary>
    public void CopyFrom(HeldPacks other)
    {
        Clear();
        foreach (Pack pack in other.packs)
        {
            Add(pack);
        }
    }

    public void Clear()
    {
        foreach (Pack pack in packs)
        {
            pack.Handle.DangerousRelease();
        }
        packs.Clear();
    }

    public Pack? At(nint address)
    {
        foreach (Pack pack in packs)
        {
            if (pack.Handle.DangerousGetHandle() == address)
            {
                return pack;
            }
        }
        return null;
    }

    /// <summary>ks_world_draw numbers the pages of all packs in turn.</summary>
    public Page PageNumbered(int number)
    {
        int pack = 0;
        while (number >= packs[pack].Pages.Count)
        {
            number -= packs[pack++].Pages.Count;
        }
        return packs[pack].Pages[number];
    }
}
