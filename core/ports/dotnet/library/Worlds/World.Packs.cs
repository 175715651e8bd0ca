namespace Kinesprite;

public sealed partial class World
{
    /// <summary>Lists its packs, oldest first.</summary>
    public Pack[] GetPacks()
    {
        using var world = Lease();
        return HeldPacks.ToArray();
    }

    /// <summary>
    /// Adds a pack. Names are looked up in the newest first. What is playing stays with its own.
    /// </summary>
    /// <exception cref="ArgumentException">The world has that pack already.</exception>
    public void AddPack(Pack pack)
    {
        using var world = Lease();
        using var added = Require.Given(pack, nameof(pack)).Lease();
        ks_world_add_pack(world, added).Check();
        HeldPacks.Add(pack);
    }

    /// <summary>Takes a pack out. What played from it carries on by name in the others.</summary>
    /// <returns>False if the world does not have it.</returns>
    /// <exception cref="ArgumentException">It is the only one.</exception>
    public bool RemovePack(Pack pack)
    {
        using var world = Lease();
        if (!HeldPacks.Contains(Require.Given(pack, nameof(pack))))
        {
            return false;
        }
        areEventsCopied = false;
        ks_world_remove_pack(world, pack.Handle).Check();
        HeldPacks.Remove(pack);
        return true;
    }

    /// <summary>
    /// Swaps in another for the oldest pack. What is running goes on as if it had been started on
    /// the new one.
    /// </summary>
    public void SetPack(Pack pack)
    {
        using var world = Lease();
        using var replacement = Require.Given(pack, nameof(pack)).Lease();
        areEventsCopied = false;
        ks_world_set_pack(world, replacement).Check();
        HeldPacks.ReplaceOldest(pack);
    }
}
