namespace Kinesprite.Demo;

/// <summary>The one actor that the demo spawns, which starts again once all has ended.</summary>
internal sealed class Show
{
    private readonly Options options;

    public Show(World world, Options options)
    {
        World = world;
        this.options = options;
        Lead = Spawn();
    }

    public World World { get; }

    public Actor Lead { get; private set; }

    public void RepeatIfOver()
    {
        if (Lead.TryGetState(out ActorState state) && state.Layer(0).Playing != null
            || state.Character != null || World.PieceCount > 0)
        {
            return;
        }
        // The lead may have gone before the children that it released.
        if (Lead.Exists || World.GetActors().IsEmpty)
        {
            Lead.Remove();
            Lead = Spawn();
        }
    }

    private Actor Spawn()
    {
        Actor actor = World.Spawn();
        // With this seed it looks as it does in the editor.
        actor.SetSeed(0);
        actor.SetFacing(options.Facing);
        foreach (string skin in options.Skins)
        {
            actor.Wear(skin);
        }
        actor.Start(options.Name);
        return actor;
    }
}
