using System.Diagnostics.CodeAnalysis;

namespace Kinesprite;

/// <summary>
/// The art and animations of one .kspack file. A pack never changes, so threads may share it.
/// </summary>
public sealed unsafe class Pack : IDisposable
{
    private volatile bool isDisposed;

    private Pack(PackHandle handle)
    {
        Handle = handle;
        Pages = Array.AsReadOnly(Enumerable.Range(0, ks_pack_count(handle, Kind.Page))
            .Select(index => new Page(this, index)).ToArray());
        Frames = new(this, Kind.Frame);
        Clips = new(this, Kind.Clip);
        Animations = new(this, Kind.Animation);
        Sounds = new(this, Kind.Sound);
        Characters = new(this, Kind.Character);
        Skins = new(this, Kind.Skin);
        Slots = new(this, Kind.Slot);
        Inputs = new(this, Kind.Input);
        Triggers = new(this, Kind.Trigger);
    }

    /// <summary>The pictures that hold the art. Upload each once as a texture.</summary>
    public IReadOnlyList<Page> Pages { get; }

    /// <summary>The names of the frames.</summary>
    public NameList Frames { get; }

    /// <summary>The names of the clips.</summary>
    public NameList Clips { get; }

    /// <summary>The names of the animations.</summary>
    public NameList Animations { get; }

    /// <summary>The file names of the sounds, such as "step.ogg". You load and play them.</summary>
    public NameList Sounds { get; }

    /// <summary>The names of the characters.</summary>
    public NameList Characters { get; }

    /// <summary>The names of the skins.</summary>
    public NameList Skins { get; }

    /// <summary>The names of the slots that skins are worn in, from back to front.</summary>
    public NameList Slots { get; }

    /// <summary>The names of the inputs that the characters test.</summary>
    public NameList Inputs { get; }

    /// <summary>The names of the triggers that the characters wait for.</summary>
    public NameList Triggers { get; }

    internal PackHandle Handle { get; }

    /// <summary>Reads and checks a .kspack file.</summary>
    /// <exception cref="InvalidDataException">It is damaged, or needs a newer runtime.</exception>
    public static Pack Load(string path) => TryLoad(File.ReadAllBytes(path), out var pack, out var refusal)
        ? pack
        : throw refusal.ToException($"load {path}");

    /// <summary>Reads and checks the rest of a stream, and leaves the stream open.</summary>
    /// <exception cref="InvalidDataException">It is damaged, or needs a newer runtime.</exception>
    public static Pack Load(Stream stream)
    {
        using var bytes = new MemoryStream();
        Require.Given(stream, nameof(stream)).CopyTo(bytes);
        return Load(bytes.GetBuffer().AsSpan(0, (int)bytes.Length));
    }

    /// <summary>Checks and copies the bytes of a .kspack file.</summary>
    /// <exception cref="InvalidDataException">It is damaged, or needs a newer runtime.</exception>
    public static Pack Load(ReadOnlySpan<byte> bytes) =>
        TryLoad(bytes, out var pack, out var refusal) ? pack : throw refusal.ToException("load the pack");

    /// <summary>Checks and copies the bytes of a .kspack file, or says what is wrong.</summary>
    public static bool TryLoad(
        ReadOnlySpan<byte> bytes,
        [NotNullWhen(true)] out Pack? pack,
        [NotNullWhen(false)] out Refusal? refusal)
    {
        fixed (byte* first = bytes)
        {
            byte* reason;
            Result result = ks_pack_load(first, (nuint)bytes.Length, out PackHandle handle, &reason);
            refusal = Refusal.Of(result, reason);
            pack = refusal == null ? new Pack(handle) : null;
            return refusal == null;
        }
    }

    /// <summary>
    /// How long a clip, animation or character lasts, which may be <see cref="Ticks.Endless"/>.
    /// Null if the pack has no such name.
    /// </summary>
    public Ticks? DurationOf(string name)
    {
        using var pack = Lease();
        long duration = ks_pack_duration(pack, Require.Name(name, nameof(name)));
        return duration >= 0 ? new Ticks(duration) : null;
    }

    /// <summary>The one of <see cref="Sounds"/> that the artist gave to an event, or null.</summary>
    public string? SoundOf(string eventName)
    {
        using var pack = Lease();
        int sound = ks_pack_event_sound(pack, Require.Name(eventName, nameof(eventName)));
        return sound >= 0 ? Sounds[sound] : null;
    }

    /// <summary>The slot that a skin is worn in, or null if there is no such skin.</summary>
    public string? SlotOf(string skin)
    {
        using var pack = Lease();
        int slot = ks_pack_skin_slot(pack, Skins.IndexOf(skin));
        return slot >= 0 ? Slots[slot] : null;
    }

    /// <summary>
    /// Ends your use of the pack. Worlds that have it play on, and its memory goes with the last.
    /// </summary>
    public void Dispose()
    {
        isDisposed = true;
        Handle.Dispose();
    }

    // The handle itself stays open for as long as a world holds it.
    internal PackLease Lease() => isDisposed ? throw new ObjectDisposedException(nameof(Pack)) : new(Handle);
}
