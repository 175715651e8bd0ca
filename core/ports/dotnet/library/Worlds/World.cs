namespace Kinesprite;

/// <summary>
/// Holds everything that is playing, and keeps its packs alive. Use it from one thread at a time.
/// Its spans are copies, which it writes over when it next makes the same list.
/// </summary>
public sealed unsafe partial class World : IDisposable
{
    private readonly WorldHandle handle;
    private readonly ReusedArray<WorldEvent> events = new();
    private readonly ReusedArray<Actor> actors = new();
    private bool areEventsCopied;

    /// <summary>Makes an empty world that plays from a pack.</summary>
    public World(Pack pack, WorldSettings? settings = null)
    {
        using var oldest = Require.Given(pack, nameof(pack)).Lease();
        ks_world_settings chosen = (settings ?? new()).ToNative();
        handle = ks_world_create(oldest, &chosen);
        handle.Packs.Add(pack);
    }

    /// <summary>The sum of all advances.</summary>
    public Ticks Time
    {
        get
        {
            using var world = Lease();
            return new(ks_world_time(world));
        }
    }

    /// <summary>How many pieces of Emit nodes and cues are alive. They are not actors.</summary>
    public int PieceCount
    {
        get
        {
            using var world = Lease();
            return (int)ks_world_piece_count(world);
        }
    }

    /// <summary>
    /// The events of the last advance, in order of time. You may change actors while you read them.
    /// </summary>
    public ReadOnlySpan<WorldEvent> Events
    {
        get
        {
            using var world = Lease();
            if (!areEventsCopied)
            {
                CopyEvents(world);
                areEventsCopied = true;
            }
            return events.Items;
        }
    }

    internal TextCache Texts { get; } = new();

    internal ReusedArray<ulong> IdScratch { get; } = new();

    internal ReusedArray<ks_hitbox> HitboxScratch { get; } = new();

    internal HeldPacks HeldPacks => handle.Packs;

    /// <summary>Moves time on. The result does not depend on how time is cut into steps.</summary>
    /// <returns>False if events, children or pieces past a limit were dropped on the way.</returns>
    public bool Advance(Ticks step)
    {
        using var world = Lease();
        areEventsCopied = false;
        return ks_world_advance(world, step.Count).Succeeded();
    }

    /// <summary>Adds an actor.</summary>
    /// <param name="play">A clip, animation or character for layer 0, or null.</param>
    /// <param name="position">Its base position.</param>
    /// <param name="depth">Lower depths are drawn first, and equal ones in order of spawning.</param>
    /// <param name="start">How far into the play to start. Earlier events are not reported.</param>
    /// <param name="removeWhenFinished">Removes it when layer 0 finishes with nothing queued.</param>
    /// <exception cref="KeyNotFoundException">No pack has that name.</exception>
    /// <exception cref="LimitException">The world is full.</exception>
    public Actor Spawn(
        string? play = null, Vector2 position = default, float depth = 0, Ticks start = default,
        bool removeWhenFinished = false)
    {
        Spawn(play, position, depth, start, removeWhenFinished, out Actor actor).Check(play);
        return actor;
    }

    /// <summary>Adds an actor, unless no pack has that name or the world is full.</summary>
    public bool TrySpawn(
        string? play, out Actor actor, Vector2 position = default, float depth = 0,
        Ticks start = default, bool removeWhenFinished = false) =>
        Spawn(play, position, depth, start, removeWhenFinished, out actor).Succeeded();

    /// <summary>The actor with an <see cref="Actor.Id"/>, which need not exist.</summary>
    public Actor ActorOf(ulong id) => new(this, id);

    /// <summary>Lists every actor, children and hidden ones too, from back to front.</summary>
    public ReadOnlySpan<Actor> GetActors()
    {
        using var world = Lease();
        nuint count;
        ulong* ids = ks_world_actors(world, &count);
        Span<Actor> copies = actors.Resize(count);
        for (int index = 0; index < copies.Length; ++index)
        {
            copies[index] = ActorOf(ids[index]);
        }
        return copies;
    }

    /// <summary>Frees the world. Calls on it or on its actors then throw.</summary>
    public void Dispose() => handle.Dispose();

    internal WorldLease Lease() => new(handle);

    internal Actor? OptionalActorOf(ulong id) => id != 0 ? ActorOf(id) : null;

    private Result Spawn(
        string? play, Vector2 position, float depth, Ticks start, bool removeWhenFinished,
        out Actor actor)
    {
        using var world = Lease();
        using var name = new NativeText(Require.OptionalName(play, nameof(play)));
        var settings = new ks_spawn_settings
        {
            size = (uint)sizeof(ks_spawn_settings),
            x = position.X,
            y = position.Y,
            depth = depth,
            play = name.Address,
            start = start.Count,
            remove_when_finished = removeWhenFinished ? 1 : 0,
        };
        ulong id;
        Result result = ks_actor_spawn(world, &settings, &id);
        actor = OptionalActorOf(id) ?? default;
        return result;
    }

    private void CopyEvents(WorldLease world)
    {
        nuint count;
        ks_event* from = ks_world_events(world, &count);
        ks_event_source* sources = ks_world_event_sources(world);
        Span<WorldEvent> copies = events.Resize(count);
        for (int index = 0; index < copies.Length; ++index, ++from)
        {
            copies[index] = new(
                from->type, Texts.StringOf(from->name)!, Texts.StringOf(from->value)!,
                new(from->time), from->layer, ActorOf(from->actor), from->user,
                OptionalActorOf(from->other), from->other_user,
                sources != null ? SourceOf(sources[index]) : null);
        }
    }

    private WorldEventSource SourceOf(ks_event_source source) =>
        new(new(source.play), ActorOf(source.root), source.root_user);
}
