using System.Buffers;

namespace Kinesprite.Tests;

internal static class GarbageTests
{
    public static void ASteadyTickMakesNone()
    {
        using var game = new Game();
        game.Play();
        game.Seen.Clear();

        long before = GC.GetAllocatedBytesForCurrentThread();
        game.Play();
        long garbage = GC.GetAllocatedBytesForCurrentThread() - before;

        Expect.Equal(0, garbage);
        string[] expected = ["footstep.wav", "boom", "released", "run", "attack", "body", "hat/Wizard", "explosion"];
        Expect.Same([], expected.Except(game.Seen));
        Expect.That(game.MostQuads > 20);
    }

    /// <summary>Makes every kind of call that a game makes on each frame, rollback included.</summary>
    private sealed class Game : IDisposable
    {
        private readonly Pack heroes = Fixtures.Adventurer();
        private readonly World world = Fixtures.WorldOf(Fixtures.Quickfire(), new() { LifeEvents = true });
        private readonly World beginning;
        private readonly Actor hero;
        private readonly Hitbox[] hitboxes = new Hitbox[4];
        private readonly Actor[] children = new Actor[4];
        private readonly ArrayBufferWriter<byte> saved = new();

        public Game()
        {
            world.AddPack(heroes);
            hero = world.Spawn("hero");
            beginning = new World(heroes);
            beginning.CopyFrom(world);
        }

        public HashSet<string?> Seen { get; } = [];

        public int MostQuads { get; private set; }

        public void Play()
        {
            world.CopyFrom(beginning);
            for (int tick = 0; tick < 600; ++tick)
            {
                Act(tick);
                // A restored event has its name at a new address.
                saved.ResetWrittenCount();
                world.Save(saved);
                world.Restore(saved.WrittenSpan);
                world.Advance(TimeSpan.FromMilliseconds(16));
                Look();
            }
        }

        public void Dispose()
        {
            world.Dispose();
            beginning.Dispose();
            heroes.Dispose();
        }

        private void Act(int tick)
        {
            hero.Start("hero");
            hero.SetInput("speed", tick % 120);
            hero.SetPosition(new(tick, 0));
            hero.Wear("hat/Wizard");
            hero.TrySetInput("height", 0);
            if (tick % 150 == 0)
            {
                hero.Fire("attack");
                world.Spawn("plane").Start("explode", layer: 1);
                world.Spawn("bullet").FollowPath([new(10, 0), new(10, 10)], 50, layer: 1);
                world.Spawn("smoke", removeWhenFinished: true).AttachTo(hero, "hand");
            }
        }

        private void Look()
        {
            foreach (WorldEvent happened in world.Events)
            {
                Seen.Add(happened.Name);
                Seen.Add(happened.Value);
                Seen.Add(heroes.SoundOf(happened.Name));
            }
            foreach (Actor actor in world.GetActors())
            {
                Seen.Add(actor.State.Layer(0).Playing);
                actor.GetChildren(children);
                actor.TryGetSocket("hand", out _);
                if (actor.GetHitboxes(hitboxes) > 0 && hero.TryGetHitbox("body", out Hitbox body)
                    && body.Overlaps(hitboxes[0]))
                {
                    Seen.Add(hitboxes[0].Name);
                }
            }
            Seen.Add(hero.State.CharacterState);
            Seen.Add(hero.SkinIn("hat"));
            MostQuads = Math.Max(MostQuads, world.DrawView(new Box(-500, -500, 500, 500)).Quads.Length);
            MostQuads = Math.Max(MostQuads, world.Draw().Quads.Length);
        }
    }
}
