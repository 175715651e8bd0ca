using Microsoft.Win32.SafeHandles;

namespace Kinesprite.Native;

/// <summary>
/// Owns a ks_world, and holds a reference to each of its packs. So the packs outlive the world in
/// whatever order they are disposed or finalized.
/// </summary>
internal sealed class WorldHandle() : SafeHandleZeroOrMinusOneIsInvalid(ownsHandle: true)
{
    private int isInUse;

    public HeldPacks Packs { get; } = new();

    /// <summary>Keeps the world alive, and other threads out of it, until Leave.</summary>
    public void Enter()
    {
        if (Interlocked.Exchange(ref isInUse, 1) != 0)
        {
            throw new InvalidOperationException(
                "The world is in use by another call. Use it from one thread at a time.");
        }
        try
        {
            bool added = false;
            DangerousAddRef(ref added);
        }
        catch (ObjectDisposedException)
        {
            Volatile.Write(ref isInUse, 0);
            throw new ObjectDisposedException(nameof(World));
        }
    }

    public void Leave()
    {
        DangerousRelease();
        Volatile.Write(ref isInUse, 0);
    }

    protected override bool ReleaseHandle()
    {
        ks_world_destroy(handle);
        Packs.Clear();
        return true;
    }
}
