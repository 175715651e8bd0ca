namespace Kinesprite;

/// <summary>What is fixed when a <see cref="World"/> is made.</summary>
public sealed class WorldSettings
{
    private const int DefaultLimit = 4_000_000;

    /// <summary>Bounds the actors.</summary>
    public int MaxActors { get; set; } = DefaultLimit;

    /// <summary>Bounds the events, spawns, releases and loops of one advance.</summary>
    public int MaxEvents { get; set; } = DefaultLimit;

    /// <summary>Bounds the pieces that Emit nodes and cues have thrown off. 0 means the default.</summary>
    public int MaxPieces { get; set; } = DefaultLimit;

    /// <summary>Draws on whole pixels. A child is rounded from its parent, so it never jitters.</summary>
    public bool SnapToPixels { get; set; }

    /// <summary>Adds the events Interrupted, Spawned and Removed, and each event's source.</summary>
    public bool LifeEvents { get; set; }

    internal unsafe ks_world_settings ToNative() => new()
    {
        size = (uint)sizeof(ks_world_settings),
        max_actors = Limit(MaxActors, nameof(MaxActors)),
        max_events = Limit(MaxEvents, nameof(MaxEvents)),
        max_pieces = Limit(MaxPieces, nameof(MaxPieces)),
        snap_to_pixels = SnapToPixels ? 1 : 0,
        life_events = LifeEvents ? 1 : 0,
    };

    private static uint Limit(int limit, string name) =>
        limit >= 0 ? (uint)limit : throw new ArgumentOutOfRangeException(name, "A limit is negative.");
}
