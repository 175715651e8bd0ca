namespace Kinesprite.Native;

/// <summary>Keeps a pack in memory while a call, or what follows from it, uses the pack.</summary>
internal readonly ref struct PackLease
{
    private readonly PackHandle handle;

    public PackLease(PackHandle handle)
    {
        handle.AddReference();
        this.handle = handle;
    }

    public static implicit operator PackHandle(PackLease lease) => lease.handle;

    public void Dispose() => handle.DangerousRelease();
}
