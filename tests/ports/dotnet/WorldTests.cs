using System.Buffers;

namespace Kinesprite.Tests;

internal static class WorldTests
{
    public static void KeepsExactTime()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire());
        world.Advance(TimeSpan.FromMilliseconds(250));
        world.Advance(Ticks.FromSeconds(1.0 / 60));
        Expect.Equal(new Ticks(Ticks.PerSecond / 4) + Fixtures.Frame, world.Time);
        Expect.Equal(0.25, (world.Time - Fixtures.Frame).TotalSeconds);
        Expect.That(Ticks.Zero < world.Time && Ticks.Endless > world.Time);
        Expect.Equal(double.PositiveInfinity, Ticks.Endless.TotalSeconds);
        Expect.Throws<ArgumentOutOfRangeException>(() => Ticks.FromSeconds(double.NaN));
        Expect.Throws<ArgumentException>(() => world.Advance(TimeSpan.FromSeconds(-1)));
    }

    public static void HoldsToItsLimits()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire(), new() { MaxActors = 1, MaxEvents = 3 });
        world.Spawn("plane");
        Expect.That(!world.TrySpawn("plane", out Actor none) && none == default);
        Expect.Throws<LimitException>(() => world.Spawn());
        Expect.That(world.Advance(Fixtures.Frame) && !world.Advance(Ticks.FromSeconds(60)));

        using var plain = Fixtures.WorldOf(Fixtures.Adventurer(), new() { MaxPieces = 2 });
        plain.Spawn("hurt");
        Expect.That(!plain.Advance(Fixtures.Frame) && plain.PieceCount <= 2);
        Expect.Throws<ArgumentOutOfRangeException>(
            () => Fixtures.WorldOf(Fixtures.Quickfire(), new() { MaxActors = -1 }));
    }

    public static void DrawsFromSeveralPacks()
    {
        using Pack planes = Fixtures.Quickfire(), heroes = Fixtures.Adventurer();
        using var world = new World(planes);
        world.AddPack(heroes);
        Expect.Throws<ArgumentException>(() => world.AddPack(heroes));
        Actor hero = world.Spawn("idle");
        world.Spawn("plane");
        Batch[] expected = [new(heroes.Pages[0], BlendMode.Normal, 0, 1), new(planes.Pages[0], BlendMode.Normal, 1, 1)];
        Expect.Same(expected, world.Draw().Batches.ToArray());
        Expect.Same(expected, world.DrawView().Batches.ToArray());
        Expect.Equal(world.DrawView().Quads[1].BottomLeft, world.Draw().Vertices[7]);
        Expect.Equal(heroes, hero.State.Pack);

        Expect.That(world.RemovePack(planes) && !world.RemovePack(planes));
        Expect.Throws<ArgumentException>(() => world.RemovePack(heroes));
        Expect.Same([heroes], world.GetPacks());
        Expect.Same(expected[..1], world.Draw().Batches.ToArray());
    }

    public static void PlaysOnThroughAReload()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire());
        Actor plane = world.Spawn("plane");
        world.Advance(Fixtures.Frame);
        using var reloaded = Fixtures.Quickfire();
        world.SetPack(reloaded);
        Expect.Equal(("plane", Fixtures.Frame), (plane.State.Layer(0).Playing, plane.State.Layer(0).Time));
        Expect.Equal(reloaded, world.DrawView().Batches[0].Page.Pack);
    }

    public static void GoesOnAlikeOnceRestoredOrCopied()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire());
        using var restored = Fixtures.WorldOf(Fixtures.Quickfire());
        using var copied = Fixtures.WorldOf(Fixtures.Adventurer());
        Actor lead = world.Spawn("dogfight");
        world.Advance(Ticks.FromSeconds(2));
        var saved = new ArrayBufferWriter<byte>();
        world.Save(saved);
        restored.Restore(saved.WrittenSpan);
        copied.CopyFrom(world);
        copied.CopyFrom(copied);
        Expect.Same(world.GetPacks(), copied.GetPacks());

        world.Advance(Ticks.FromSeconds(1));
        foreach (World other in new[] { restored, copied })
        {
            other.Advance(Ticks.FromSeconds(1));
            Expect.That(other.ActorOf(lead.Id).Exists && other.ActorOf(lead.Id) != lead);
            Expect.That(other.Draw().Quads is [_, ..] quads && quads.SequenceEqual(world.Draw().Quads));
        }
    }

    public static void ForgetsItsEventsWhenRestored()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire());
        byte[] empty = world.Save();
        world.Spawn("explode");
        world.Advance(Ticks.Zero);
        Expect.That(world.Events is [{ Name: "boom" }]);
        world.Restore(empty);
        Expect.That(world.Events.IsEmpty);
    }

    public static void SaysWhyASaveIsRefused()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire());
        using var small = Fixtures.WorldOf(Fixtures.Quickfire(), new() { MaxActors = 1 });
        Actor[] actors = [world.Spawn(), world.Spawn()];
        byte[] saved = world.Save(), newer = world.Save();
        newer[4] = 200;
        Expect.That(!world.TryRestore(newer, out Refusal? refusal) && refusal.Cause == RefusalCause.Newer);
        Expect.Throws<InvalidDataException>(() => world.Restore(newer), "newer");
        Expect.Throws<InvalidDataException>(() => world.Restore(saved.AsSpan(..^1)), "cut short");
        Expect.Throws<InvalidDataException>(() => world.Restore([]));
        Expect.Throws<LimitException>(() => small.Restore(saved), "more actors");
        Expect.Same(actors, world.GetActors().ToArray());
    }
}
