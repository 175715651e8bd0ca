namespace Kinesprite.Tests;

/// <summary>tests/support/meddler/meddler.cpp with all its calls. It draws in the same order.</summary>
internal sealed class Meddler(Pack pack, World world, uint seed)
{
    private const int Second = (int)Ticks.PerSecond;

    private readonly MersenneTwister random = new(seed);
    private readonly List<Actor> spawned = [];

    public Ticks AnyStep() => new(Below(40) switch
    {
        0 => Second,
        < 10 => Second / 20,
        _ => Below(Second / 20),
    });

    public void Spawn(string? name = null)
    {
        world.TrySpawn(
            name ?? AnyName(), out Actor actor, new(Within(300), Within(200)), depth: Below(3),
            start: new(Below(2) == 0 ? Below(Second) : 0), removeWhenFinished: Below(3) != 0);
        ResultOf(() => actor.SetUser(random.Next()));
        spawned.Add(actor);
        for (int count = Below(4); count > 0; --count)
        {
            ResultOf(ChangePose(actor));
        }
    }

    /// <summary>Makes one call, and returns the ks_result that its exception stands for.</summary>
    public int Meddle()
    {
        Actor actor = AnyActor();
        if (pack.Characters.Count > 0 && Below(3) != 0)
        {
            return ResultOf(ChangeCharacter(actor));
        }
        return ResultOf(Below(5) switch
        {
            0 or 1 => ChangePose(actor),
            2 => ChangeFamily(actor, AnyActor()),
            _ => ChangePlaying(actor),
        });
    }

    private static int ResultOf(Action call)
    {
        try
        {
            call();
            return 0;
        }
        catch (ArgumentException) { return 1; }
        catch (StaleActorException) { return 2; }
        catch (KeyNotFoundException) { return 3; }
        catch (LimitException) { return 6; }
    }

    private int Below(int limit) => (int)(random.Next() % limit);

    private float Within(int reach) => (Below(16 * reach + 1) - 8 * reach) / 8F;

    private Vector2 AnyPoint(int reach) => new(Within(reach), Within(reach));

    private T OneOf<T>(params T[] choices) => choices[Below(choices.Length)];

    private string AnyOf(NameList names) => names.Count == 0 ? "" : names[Below(names.Count)];

    private string AnyName() => pack.Characters.Count > 0 && Below(2) == 0
        ? AnyOf(pack.Characters)
        : AnyOf(Below(4) == 0 ? pack.Clips : pack.Animations);

    private Actor AnyActor()
    {
        spawned.RemoveAll(actor => !actor.Exists);
        Actor actor = spawned[Below(spawned.Count)];
        while (Below(2) == 0)
        {
            actor = actor.GetChildren() is [_, ..] children ? OneOf(children) : actor;
        }
        return actor;
    }

    private Action ChangePose(Actor actor)
    {
        Vector2 point = AnyPoint(40);
        byte shade = (byte)Below(256);
        return Below(13) switch
        {
            0 => () => actor.SetPosition(point),
            1 => () => actor.SetVelocity(point),
            2 => () => actor.SetOrigin(point / 4),
            3 => () => actor.SetRotation(point.X * 11),
            4 => () => actor.SetScale(point / 16),
            5 => () => actor.SetFlip(point.X < 0, point.Y < 0),
            6 => () => actor.SetTint(new(shade, 200, 255, 230)),
            7 => () => actor.SetVisible(point.X < 20),
            8 => () => actor.SetDepth(point.X / 8),
            9 => () => actor.SetSpeed(OneOf(1, 1.7F, 3, 0.3F, 0)),
            10 => () => actor.SetSurvives(point.X < 20),
            11 => () => actor.DeclareVelocity(point),
            _ => () => actor.SetPasses((Passes)Below(8)),
        };
    }

    private Action ChangeCharacter(Actor actor)
    {
        double amount = OneOf(0, 0, 1, 2, 50, 100);
        return Below(8) switch
        {
            0 => () => actor.SetFacing(Within(400)),
            1 => () => actor.Fire(AnyOf(pack.Triggers)),
            7 when amount == 0 => () => actor.TakeOff(AnyOf(pack.Slots)),
            6 or 7 => () => actor.Wear(AnyOf(pack.Skins)),
            _ => () => actor.SetInput(AnyOf(pack.Inputs), amount),
        };
    }

    private Action ChangePlaying(Actor actor)
    {
        int layer = Below(Actor.LayerCount);
        return Below(12) switch
        {
            0 => () => actor.Stop(layer),
            1 => () => actor.Show(AnyOf(pack.Clips), Below(3), layer),
            2 => () => FollowPath(actor, layer),
            3 or 4 => () => actor.Queue(AnyName(), layer),
            5 or 6 => () => actor.Play(AnyName(), layer),
            7 => () => actor.Clear(layer),
            _ => () => Start(actor, layer),
        };
    }

    private void Start(Actor actor, int layer)
    {
        var entry = (PlayEntry)Below(3);
        var ending = (PlayEnding)Below(3);
        var motion = (PlayMotion)Below(3);
        var start = new Ticks(entry != PlayEntry.Queue && Below(3) == 0 ? Below(Second) : 0);
        actor.Start(AnyName(), layer, entry, ending, motion, start);
    }

    private void FollowPath(Actor actor, int layer)
    {
        Vector2[] points = [AnyPoint(100), AnyPoint(100), AnyPoint(100)];
        actor.FollowPath(
            points.AsSpan(0, 1 + Below(3)), 300 + Within(200), layer, curved: Below(2) != 0,
            facesDirection: Below(2) != 0);
    }

    private Action ChangeFamily(Actor actor, Actor other) => Below(4) switch
    {
        0 => () => Expect.That(actor.Remove()),
        1 => actor.Release,
        _ => () => actor.AttachTo(
            other, offset: AnyPoint(10), socket: OneOf("hand", "head", null, null), behind: Below(2) != 0,
            inherit: Below(2) == 0 ? Inheritance.All : (Inheritance)Below((int)Inheritance.All),
            outlivesParent: Below(2) != 0, velocityShare: Below(5) / 4F),
    };
}
