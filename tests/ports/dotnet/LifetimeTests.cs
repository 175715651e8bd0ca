using System.Buffers;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Kinesprite.Tests;

internal static class LifetimeTests
{
    public static void UseAfterDisposeThrows()
    {
        Pack pack = Fixtures.Quickfire();
        var world = new World(pack);
        using var living = new World(pack);
        Actor plane = world.Spawn("plane");
        for (int twice = 0; twice < 2; ++twice)
        {
            pack.Dispose();
            world.Dispose();
        }
        Action[] uses =
        [
            () => world.Advance(Ticks.Zero),
            () => _ = world.Events,
            () => world.DrawView(),
            () => world.Save(),
            () => world.CopyFrom(living),
            () => living.CopyFrom(world),
            () => _ = plane.Exists,
            () => plane.TryGetState(out _),
            () => pack.DurationOf("plane"),
            () => _ = pack.Clips[0],
            () => pack.Pages[0].ReadPixels(),
            () => new World(pack).Dispose(),
            () => living.AddPack(pack),
        ];
        Array.ForEach(uses, use => Expect.Throws<ObjectDisposedException>(use));
        Expect.Equal("plane", living.Spawn("plane").State.Layer(0).Playing);
    }

    public static void APackIsFreedWithTheLastWorldThatHasIt()
    {
        Pack first = Fixtures.Quickfire(), added = Fixtures.Adventurer(), swapped = Fixtures.Quickfire();
        var world = new World(first);
        var copy = new World(swapped);
        world.AddPack(added);
        copy.CopyFrom(world);
        world.SetPack(swapped);
        Pack[] packs = [first, added, swapped];
        Array.ForEach(packs, pack => pack.Dispose());
        Expect.Same([false, false, false], packs.Select(IsFreed));
        copy.Dispose();
        Expect.Same([true, false, false], packs.Select(IsFreed));
        world.RemovePack(added);
        Expect.Same([true, true, false], packs.Select(IsFreed));
        world.Dispose();
        Expect.Same([true, true, true], packs.Select(IsFreed));
    }

    public static void AViewOutlivesItsCollectedWorld()
    {
        Pack pack = Fixtures.Quickfire();
        View view = DrawAndForget(pack);
        Quad[] quads = view.Quads.ToArray();
        QuadSource[] sources = view.Sources.ToArray();
        CollectAll();
        Expect.That(IsFreed(pack));
        Expect.That(quads.Length > 10 && view.Quads.SequenceEqual(quads) && view.Sources.SequenceEqual(sources));
    }

    public static void EventsOutliveTheirDisposedWorld()
    {
        World world = Exploding(Fixtures.WorldOf(Fixtures.Quickfire()));
        ReadOnlySpan<WorldEvent> events = world.Events;
        world.Dispose();
        Expect.Equal("boom", events[0].Name);
    }

    public static void AViewOutlivesALargerDraw()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire());
        world.Spawn("plane");
        ReadOnlySpan<Quad> kept = world.DrawView().Quads;
        Quad quad = kept[0];
        for (int count = 0; count < 5000; ++count)
        {
            world.Spawn("enemy", Vector2.One);
        }
        Expect.Equal(5001, world.DrawView().Quads.Length);
        Expect.Equal(quad, kept[0]);
    }

    public static void CollectingDuringCallsIsHarmless()
    {
        byte[] bytes = File.ReadAllBytes(Fixtures.Named("quickfire.kspack"));
        Task game = Task.Run(() =>
        {
            Quad[] first = PlayAndForget(bytes);
            for (int count = 0; count < 100; ++count)
            {
                Expect.That(PlayAndForget(bytes).SequenceEqual(first));
            }
        });
        while (!game.Wait(1))
        {
            CollectAll();
        }
    }

    public static void DisposingDuringACallWaitsForItsEnd()
    {
        Pack pack = Fixtures.Quickfire();
        World world = Fixtures.WorldOf(pack);
        world.Spawn("dogfight");
        byte[] expected = world.Save();
        var writer = new MeddlingWriter(() =>
        {
            world.Dispose();
            Expect.That(!IsFreed(pack));
        });
        world.Save(writer);
        Expect.That(writer.Bytes.WrittenSpan.SequenceEqual(expected) && IsFreed(pack));
    }

    public static void ASecondThreadInAWorldThrows()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire());
        Task? intruder = null;
        world.Save(new MeddlingWriter(() => Task.WaitAny(intruder = Task.Run(() => world.Spawn()))));
        Expect.That(intruder?.Exception?.InnerException is InvalidOperationException);
        Expect.That(world.GetActors().IsEmpty);
    }

    private static bool IsFreed(Pack pack) => ((SafeHandle)typeof(Pack)
        .GetProperty("Handle", BindingFlags.NonPublic | BindingFlags.Instance)!.GetValue(pack)!).IsClosed;

    private static void CollectAll()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static View DrawAndForget(Pack pack) => Exploding(Fixtures.WorldOf(pack)).DrawView();

    private static Quad[] PlayAndForget(byte[] bytes) =>
        Exploding(new World(Pack.Load(bytes))).DrawView().Quads.ToArray();

    private static World Exploding(World world)
    {
        for (int count = 0; count < 50; ++count)
        {
            world.Spawn("explode");
        }
        world.Advance(Ticks.FromSeconds(0.1));
        return world;
    }

    /// <summary>Acts in the middle of a world's call, before the runtime's bytes have been read.</summary>
    private sealed class MeddlingWriter(Action meddle) : IBufferWriter<byte>
    {
        public ArrayBufferWriter<byte> Bytes { get; } = new();

        public void Advance(int count) => Bytes.Advance(count);

        public Memory<byte> GetMemory(int sizeHint) => Bytes.GetMemory(sizeHint);

        public Span<byte> GetSpan(int sizeHint)
        {
            meddle();
            return Bytes.GetSpan(sizeHint);
        }
    }
}
