using System.Runtime.InteropServices;

namespace Kinesprite.Tests;

internal static partial class PackTests
{
    private const int VersionOffset = 4, ChecksumOffset = 12, HeaderSize = 16;

    private static byte[] Bytes => File.ReadAllBytes(Fixtures.Named("adventurer.kspack"));

    public static void ListsItsNames()
    {
        using var stream = new MemoryStream(Bytes);
        using var pack = Pack.Load(stream);
        Expect.Same(["hero"], pack.Characters);
        Expect.Same(["speed"], pack.Inputs);
        Expect.Same(["attack", "hurt"], pack.Triggers.Order());
        Expect.Same(["footstep.wav", "swing.wav"], pack.Sounds.Order());
        Expect.Same(["body", "shirt", "cape", "hat", "weapon"], pack.Slots);
        Expect.Equal("walk", pack.Clips[pack.Clips.IndexOf("walk")]);
        Expect.That(pack.Frames.Contains("body/Idle_0") && pack.Skins.Contains("hat/Wizard"));
        Expect.That(pack.Animations.Contains("hurt") && !pack.Clips.Contains("hurt"));
        Expect.Throws<ArgumentOutOfRangeException>(() => _ = pack.Clips[pack.Clips.Count]);
    }

    public static void AnswersByName()
    {
        using var pack = Fixtures.Adventurer();
        Expect.Equal(Ticks.Endless, pack.DurationOf("hero"));
        Expect.That(pack.DurationOf("attack") is { TotalSeconds: > 0.1 and < 2 });
        Expect.Equal("swing.wav", pack.SoundOf("swing"));
        Expect.Equal("hat", pack.SlotOf("hat/Wizard"));
        Expect.Equal((null, null, null), (pack.DurationOf("none"), pack.SoundOf("none"), pack.SlotOf("none")));
    }

    public static void ReadsPagesWithEitherAlpha()
    {
        using var pack = Fixtures.Adventurer();
        Page page = pack.Pages[0];
        byte[] straight = page.ReadPixels();
        byte[] premultiplied = page.ReadPixels(AlphaMode.Premultiplied);
        Expect.Equal(page.Width * page.Height * 4, straight.Length);
        Expect.That(!straight.SequenceEqual(premultiplied));
        Expect.That(premultiplied.SequenceEqual(
            straight.Select((part, at) => at % 4 == 3 ? part : (byte)((part * straight[at | 3] + 127) / 255))));
        Expect.Throws<ArgumentException>(() => page.ReadPixels(new byte[straight.Length - 1]));
    }

    public static void SaysWhyItIsRefused()
    {
        byte[] newer = Bytes, damaged = Bytes;
        newer[VersionOffset] = 200;
        damaged[^9] ^= 1;
        ExpectRefusal([], RefusalCause.Damaged, "it is not a Kinesprite pack");
        ExpectRefusal(Bytes[..500], RefusalCause.Damaged, "the pack is cut short");
        ExpectRefusal(damaged, RefusalCause.Damaged, "the pack is damaged: its checksum is wrong");
        ExpectRefusal(newer, RefusalCause.Newer, "the pack was made by a newer Kinesprite");
        Expect.Throws<InvalidDataException>(() => Pack.Load(Fixtures.Header), "kinesprite.h: it is not");
        Expect.Throws<FileNotFoundException>(() => Pack.Load(Fixtures.Named("none.kspack")));
    }

    public static void DamageBehindARightChecksumThrowsOrPlays()
    {
        var random = new MersenneTwister(1);
        int refused = 0;
        const int attempts = 200;
        for (int attempt = 0; attempt < attempts; ++attempt)
        {
            byte[] bytes = Bytes;
            bytes[HeaderSize + random.Next() % (bytes.Length - HeaderSize)] ^= (byte)(1 << attempt % 8);
            uint checksum = (uint)crc32(0, bytes.AsSpan(HeaderSize), (uint)bytes.Length - HeaderSize);
            BitConverter.GetBytes(checksum).CopyTo(bytes, ChecksumOffset);
            try
            {
                using var pack = Pack.Load(bytes);
                pack.Pages[0].ReadPixels();
                using var world = new World(pack);
                world.Spawn(pack.Animations[0]);
                world.Advance(Ticks.FromSeconds(1));
                world.DrawView();
            }
            catch (InvalidDataException error)
            {
                Expect.That(!error.Message.Contains("checksum"));
                ++refused;
            }
        }
        Expect.That(refused is > 0 and < attempts, $"some but not all are refused, not {refused}");
    }

    public static void TakesNamesBeyondAscii()
    {
        const string name = "Flügel/飛行機 🛩";
        using var pack = Pack.Load(Fixtures.QuickfireWith("unicode", "\"plane\"", $"\"{name}\""));
        using var world = new World(pack);
        Expect.Equal(name, pack.Clips[pack.Clips.IndexOf(name)]);
        Expect.Equal(name, world.Spawn(name).State.Layer(0).Playing);
    }

    private static void ExpectRefusal(byte[] bytes, RefusalCause cause, string reason)
    {
        Expect.That(!Pack.TryLoad(bytes, out Pack? pack, out Refusal? refusal) && pack == null);
        Expect.Equal(new Refusal(cause, reason), refusal);
        Expect.Throws<InvalidDataException>(() => Pack.Load(bytes), reason);
    }

    [LibraryImport("libz.so.1")]
    private static partial nuint crc32(nuint start, ReadOnlySpan<byte> bytes, uint size);
}
