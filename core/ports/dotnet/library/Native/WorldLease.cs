namespace Kinesprite.Native;

/// <summary>
/// A ks_world for the length of a call. A SafeHandle argument would not do, because the pointers
/// that a call returns are read after it.
/// </summary>
internal readonly ref struct WorldLease
{
    private readonly WorldHandle? handle;

    public WorldLease(WorldHandle handle)
    {
        handle.Enter();
        this.handle = handle;
    }

    public static implicit operator nint(WorldLease lease) =>
        lease.handle?.DangerousGetHandle() ?? IntPtr.Zero;

    public void Dispose() => handle?.Leave();
}
