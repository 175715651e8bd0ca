namespace Kinesprite;

/// <summary>An actor at one moment, in world space.</summary>
public readonly record struct ActorState
{
    private readonly LayerState layer0, layer1, layer2, layer3;

    internal unsafe ActorState(World world, ks_actor_state* state)
    {
        Position = new(state->x, state->y);
        Velocity = new(state->velocity_x, state->velocity_y);
        Rotation = state->rotation;
        Scale = new(state->scale_x, state->scale_y);
        FlipX = state->flip_x != 0;
        FlipY = state->flip_y != 0;
        Tint = state->tint;
        Flash = state->flash;
        Blend = state->blend;
        IsVisible = state->visible != 0;
        Pack = world.HeldPacks.At(state->pack);
        Frame = state->frame;
        Clip = state->clip;
        Step = state->step;
        Bounds = state->bounds;
        Parent = world.OptionalActorOf(state->parent);
        IsAttached = state->attached != 0;
        User = state->user;
        Moved = state->moved;
        Character = world.Texts.StringOf(state->character);
        CharacterState = world.Texts.StringOf(state->state);
        IsBridging = state->bridging != 0;
        Facing = state->facing;
        layer0 = Read(0, state->playing.first);
        layer1 = Read(1, state->playing.second);
        layer2 = Read(2, state->playing.third);
        layer3 = Read(3, state->playing.fourth);

        LayerState Read(int layer, byte* playing) =>
            new(world.Texts.StringOf(playing), new(state->time[layer]), new(state->play[layer]));
    }

    /// <summary>Where it is.</summary>
    public Vector2 Position { get; }

    /// <summary>In pixels a second.</summary>
    public Vector2 Velocity { get; }

    /// <summary>In degrees clockwise. The art is flipped and scaled, then rotated.</summary>
    public float Rotation { get; }

    /// <summary>Its scale, which is never negative.</summary>
    public Vector2 Scale { get; }

    /// <summary>Whether it is mirrored from left to right.</summary>
    public bool FlipX { get; }

    /// <summary>Whether it is mirrored from top to bottom.</summary>
    public bool FlipY { get; }

    /// <summary>Its tint.</summary>
    public Rgba Tint { get; }

    /// <summary>As in <see cref="QuadSource.Flash"/>.</summary>
    public Rgba Flash { get; }

    /// <summary>How it blends.</summary>
    public BlendMode Blend { get; }

    /// <summary>Whether it is drawn.</summary>
    public bool IsVisible { get; }

    /// <summary>The pack of the frame that shows, or null.</summary>
    public Pack? Pack { get; }

    /// <summary>An index into <see cref="Pack.Frames"/>, or -1 if it shows nothing.</summary>
    public int Frame { get; }

    /// <summary>An index into <see cref="Pack.Clips"/>, or -1.</summary>
    public int Clip { get; }

    /// <summary>The step within that clip, or -1.</summary>
    public int Step { get; }

    /// <summary>Holds the untrimmed frame, or just the position if it shows nothing.</summary>
    public Box Bounds { get; }

    /// <summary>Its parent, which may have gone, or null.</summary>
    public Actor? Parent { get; }

    /// <summary>Whether it still hangs on that parent.</summary>
    public bool IsAttached { get; }

    /// <summary>What <see cref="Actor.SetUser"/> gave it.</summary>
    public ulong User { get; }

    /// <summary>How far plays with <see cref="PlayMotion.Reported"/> went in the last advance.</summary>
    public Vector2 Moved { get; }

    /// <summary>The character that it plays, or null.</summary>
    public string? Character { get; }

    /// <summary>The character's state that shows, or null.</summary>
    public string? CharacterState { get; }

    /// <summary>Whether layer 0 plays the bridge to that state.</summary>
    public bool IsBridging { get; }

    /// <summary>Its facing, in degrees clockwise.</summary>
    public float Facing { get; }

    /// <summary>What one layer, from 0 to 3, is doing.</summary>
    public LayerState Layer(int layer) => layer switch
    {
        0 => layer0,
        1 => layer1,
        2 => layer2,
        3 => layer3,
        _ => throw new ArgumentOutOfRangeException(nameof(layer)),
    };
}

/// <summary>One of an actor's layers at one moment.</summary>
/// <param name="Playing">The name of what runs, or null.</param>
/// <param name="Time">How far it has got.</param>
/// <param name="Play">Its id.</param>
public readonly record struct LayerState(string? Playing, Ticks Time, PlayId Play);
