namespace Kinesprite.Native;

/// <summary>
/// Where the runtime's lists are copied to. A span of native memory would dangle after the next
/// call, or once its world was collected. A span of this can only be out of date.
/// </summary>
internal sealed class ReusedArray<T>
{
    private T[] items = [];
    private int count;

    public Span<T> Items => items.AsSpan(0, count);

    /// <summary>The items are then unspecified.</summary>
    public Span<T> Resize(nuint wanted)
    {
        int length = checked((int)wanted);
        if (length > items.Length)
        {
            items = new T[Math.Max(length, Math.Max(16, items.Length * 2))];
        }
        count = length;
        return Items;
    }

    public unsafe Span<T> CopyFrom(void* first, nuint length)
    {
        Span<T> copy = Resize(length);
        new ReadOnlySpan<T>(first, copy.Length).CopyTo(copy);
        return copy;
    }
}
