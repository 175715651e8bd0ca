namespace Kinesprite.Tests;

/// <summary>What the scenes' hashes do not already cover.</summary>
internal static class ActorTests
{
    public static void BadArgumentsThrowTheUsualExceptions()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire());
        using var another = Fixtures.WorldOf(Fixtures.Quickfire());
        Actor plane = world.Spawn("plane");
        Expect.Throws<KeyNotFoundException>(() => plane.Start("plain"), "\"plain\"");
        Expect.Throws<KeyNotFoundException>(() => world.Spawn(new string('é', 5000)));
        Expect.Throws<ArgumentNullException>(() => plane.Start(null!));
        Expect.Throws<ArgumentException>(() => plane.Start("plane\0s"), "null character");
        Expect.Throws<ArgumentException>(() => plane.SetRotation(float.NaN), "not a number");
        Expect.Throws<ArgumentException>(() => plane.TryStart("plane", out _, layer: Actor.LayerCount));
        Expect.Throws<ArgumentException>(() => plane.AttachTo(another.Spawn()), "another world");
        Expect.Throws<ArgumentOutOfRangeException>(() => plane.State.Layer(Actor.LayerCount));
    }

    public static void OneThatHasGoneThrowsOrSaysNo()
    {
        using var world = Fixtures.WorldOf(Fixtures.Adventurer());
        Actor removed = world.Spawn("hero");
        Expect.That(removed.Exists && removed.Remove());
        foreach (Actor actor in new[] { removed, world.ActorOf(12345), default })
        {
            Expect.That(!actor.Exists && !actor.Remove() && !actor.TryGetState(out _));
            Expect.That(!actor.TryStart("idle", out _) && !actor.TryWear("poisoned"));
            Expect.That(!actor.TrySetInput("speed", 1) && !actor.TryFire("attack"));
            Expect.That(!actor.TryGetSocket("hand", out _) && !actor.TryGetHitbox("body", out _));
            Expect.Throws<StaleActorException>(() => actor.SetPosition(Vector2.One));
            Expect.Throws<StaleActorException>(() => _ = actor.State);
            Expect.Throws<StaleActorException>(() => actor.GetChildren());
            Expect.Throws<StaleActorException>(() => world.Spawn().AttachTo(actor));
        }
    }

    public static void PlaysACharacter()
    {
        using var world = Fixtures.WorldOf(Fixtures.Adventurer());
        Actor hero = world.Spawn("hero");
        Expect.That(hero.TrySetInput("speed", 100) && !hero.TrySetInput("height", 1));
        hero.SetFacing(90);
        world.Advance(Fixtures.Frame);
        Expect.That(hero.State is { Character: "hero", CharacterState: "run", Facing: 90 });

        int dust = world.PieceCount;
        Expect.That(hero.TryFire("hurt") && !hero.TryFire("jump"));
        world.Advance(Fixtures.Frame);
        Expect.That(hero.State is { CharacterState: "hit", Flash: { R: 255, A: > 0 }, Blend: BlendMode.Normal });
        Expect.Equal(dust + 5, world.PieceCount);
    }

    public static void WearsSkins()
    {
        using var world = Fixtures.WorldOf(Fixtures.Adventurer());
        Actor hero = world.Spawn("hero");
        Expect.That(hero.TryWear("hat/Wizard") && hero.TryWear("cape/Teal") && !hero.TryWear("hat/Top"));
        Expect.Equal(("hat/Wizard", null), (hero.SkinIn("hat"), hero.SkinIn("weapon")));
        Expect.Throws<KeyNotFoundException>(() => hero.SkinIn("shoes"), "shoes");
        hero.TakeOff();
        Expect.Equal((null, null), (hero.SkinIn("hat"), hero.SkinIn("cape")));
    }

    public static void HasSocketsAndHitboxes()
    {
        using var heroes = Fixtures.Adventurer();
        using var world = new World(heroes);
        Actor hero = world.Spawn("idle", new(100, 50));
        hero.SetFacing(270);
        hero.SetRotation(90);
        Expect.Equal("body/Idle_0", heroes.Frames[hero.State.Frame]);
        Expect.That(hero.TryGetSocket("hand", out Socket hand) && !hero.TryGetSocket("tail", out _));
        Expect.Equal(new Socket(new(106, 56), 90, false), hand);
        Expect.That(hero.TryGetHitbox("body", out Hitbox body));
        Expect.That(!hero.TryGetHitbox("tail", out _));
        Expect.Equal(new Box(100, 44, 120, 56), body.Bounds);
        Expect.Same([body], hero.GetHitboxes());
        Expect.That(body.Overlaps(world.Spawn("idle", new(125, 50)).GetHitboxes()[0]));
        Expect.That(!body.Overlaps(world.Spawn("idle", new(126, 50)).GetHitboxes()[0]));
    }

    public static void ListsAsManyChildrenAsFit()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire());
        Actor parent = world.Spawn("plane");
        Actor[] children = [world.Spawn(), world.Spawn(), world.Spawn()];
        Array.ForEach(children, child => child.AttachTo(parent));
        Actor[] few = new Actor[2], many = new Actor[4];
        Expect.Equal((3, 3), (parent.GetChildren(few), parent.GetChildren(many)));
        Expect.Same(children[..2], few);
        Expect.Same([.. children, default], many);
    }

    public static void APlayEndsUnderTheIdThatStartGave()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire(), new() { LifeEvents = true });
        Actor plane = world.Spawn("plane");
        PlayId play = plane.Start("hurt", layer: 1);
        Expect.That(plane.TryStart("hurt", out PlayId again, layer: 1) && again == play && play != PlayId.None);
        world.Advance(TimeSpan.FromSeconds(2));
        WorldEvent end = world.Events.ToArray().Single(seen => seen.Type == WorldEventType.Finished);
        Expect.Equal((Ticks.FromSeconds(1.2), new(play, plane, 0)), (end.Time, end.Source));
    }

    public static void AnEmptyPathEndsWhereItIs()
    {
        using var world = Fixtures.WorldOf(Fixtures.Quickfire());
        Actor actor = world.Spawn(position: new(3, 4));
        actor.FollowPath([], 100, layer: 1);
        world.Advance(Fixtures.Frame);
        Expect.That(world.Events is [{ Type: WorldEventType.Finished, Value: "path", Source: null }]);
        Expect.Equal(new Vector2(3, 4), actor.State.Position);
    }

    public static void TheSeedDecidesThePieces()
    {
        Expect.That(Explosion(1).SequenceEqual(Explosion(1)));
        Expect.That(!Explosion(1).SequenceEqual(Explosion(2)));

        static Quad[] Explosion(uint seed)
        {
            using var world = Fixtures.WorldOf(Fixtures.Quickfire());
            Actor plane = world.Spawn("plane");
            plane.SetSeed(seed);
            plane.Start("explode", layer: 1);
            world.Advance(Ticks.FromSeconds(0.2));
            return world.Draw().Quads.ToArray();
        }
    }
}
