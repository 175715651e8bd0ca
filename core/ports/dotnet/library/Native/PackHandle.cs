using Microsoft.Win32.SafeHandles;

namespace Kinesprite.Native;

/// <summary>Owns a ks_pack. Each world that uses the pack holds a reference to this.</summary>
internal sealed class PackHandle() : SafeHandleZeroOrMinusOneIsInvalid(ownsHandle: true)
{
    public void AddReference()
    {
        bool added = false;
        DangerousAddRef(ref added);
    }

    protected override bool ReleaseHandle()
    {
        ks_pack_destroy(handle);
        return true;
    }
}
