using System.Text;

namespace Kinesprite.Native;

/// <summary>
/// Makes a string of each of the runtime's texts only once. It goes by their letters, because an
/// address is used again once its pack or its restored event has gone.
/// </summary>
internal sealed unsafe class TextCache
{
    private readonly Dictionary<uint, Entry> entriesByHash = [];

    public string? StringOf(byte* text)
    {
        if (text == null)
        {
            return null;
        }
        int length = 0;
        uint hash = 0;
        while (text[length] != 0)
        {
            hash = hash * 31 + text[length++];
        }
        var letters = new ReadOnlySpan<byte>(text, length);
        entriesByHash.TryGetValue(hash, out Entry? first);
        for (Entry? entry = first; entry != null; entry = entry.Next)
        {
            if (letters.SequenceEqual(entry.Letters))
            {
                return entry.Text;
            }
        }
        var added = new Entry(letters.ToArray(), Encoding.UTF8.GetString(letters), first);
        entriesByHash[hash] = added;
        return added.Text;
    }

    private sealed record Entry(byte[] Letters, string Text, Entry? Next);
}
