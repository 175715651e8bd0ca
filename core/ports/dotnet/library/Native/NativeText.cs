using System.Runtime.InteropServices;

namespace Kinesprite.Native;

/// <summary>A name, or null, as UTF-8 for a field of a struct. It makes no garbage.</summary>
internal readonly ref struct NativeText(string? text)
{
    public nint Address { get; } = Marshal.StringToCoTaskMemUTF8(text);

    public static unsafe string Read(byte* text) => Marshal.PtrToStringUTF8((nint)text) ?? "";

    public void Dispose() => Marshal.FreeCoTaskMem(Address);
}
