namespace Kinesprite;

/// <summary>Something that happened in an advance. It stays valid for as long as you keep it.</summary>
/// <param name="Type">What kind of thing happened.</param>
/// <param name="Name">The artist's name, or the type's, such as "looped" or "remove-parent".</param>
/// <param name="Value">An Event node's value, or else the name of what the layer plays.</param>
/// <param name="Time">When it happened, on the world's clock.</param>
/// <param name="Layer">The layer on which it happened.</param>
/// <param name="Actor">To whom it happened. The actor may have gone since.</param>
/// <param name="User">What <see cref="Actor.SetUser"/> gave that actor, even if it has gone.</param>
/// <param name="Other">The actor's parent, for the types that name it.</param>
/// <param name="OtherUser">The user number of that parent.</param>
/// <param name="Source">Null without <see cref="WorldSettings.LifeEvents"/>.</param>
public readonly record struct WorldEvent(
    WorldEventType Type,
    string Name,
    string Value,
    Ticks Time,
    int Layer,
    Actor Actor,
    ulong User,
    Actor? Other,
    ulong OtherUser,
    WorldEventSource? Source);

/// <summary>Where an event came from.</summary>
/// <param name="Play">What was playing on the event's layer.</param>
/// <param name="Root">The furthest ancestor of the event's actor, or that actor itself.</param>
/// <param name="RootUser">The user number of that ancestor.</param>
public readonly record struct WorldEventSource(PlayId Play, Actor Root, ulong RootUser);

/// <summary>The kinds of event. The last three need <see cref="WorldSettings.LifeEvents"/>.</summary>
public enum WorldEventType
{
    /// <summary>A step with this event started.</summary>
    Frame,
    /// <summary>An Event node ran.</summary>
    Node,
    /// <summary>What a layer plays began another pass.</summary>
    Looped,
    /// <summary>A layer's animation ended.</summary>
    Finished,
    /// <summary>The actor left its parent, which is the other.</summary>
    Released,
    /// <summary>The actor reached the marker that removes its parent, which is the other.</summary>
    RemoveParent,
    /// <summary>A play was stopped, replaced or removed, even while it was queued.</summary>
    Interrupted,
    /// <summary>The actor appeared. The other is its parent, if it has one.</summary>
    Spawned,
    /// <summary>The actor has gone. The other is its parent, if it had one.</summary>
    Removed,
}
