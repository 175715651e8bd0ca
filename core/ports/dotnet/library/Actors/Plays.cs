namespace Kinesprite;

/// <summary>Tells one playing of a clip or animation from the others in its world.</summary>
/// <param name="Value">Its number, which is the same in a restored or copied world.</param>
public readonly record struct PlayId(uint Value)
{
    /// <summary>No play.</summary>
    public static PlayId None => default;
}

/// <summary>How a play enters a layer.</summary>
public enum PlayEntry
{
    /// <summary>Does nothing if the layer runs that name, or holds what it left.</summary>
    IfNew,
    /// <summary>Starts again in any case.</summary>
    Restart,
    /// <summary>Follows the layer's earlier plays, from what they left. It cannot start part-way.</summary>
    Queue,
}

/// <summary>What stays when a play finishes.</summary>
public enum PlayEnding
{
    /// <summary>It holds on layer 0, and leaves nothing on the others.</summary>
    ByLayer,
    /// <summary>What its nodes keep, such as its last frame, stays.</summary>
    Holds,
    /// <summary>Nothing stays.</summary>
    LeavesNothing,
}

/// <summary>What a play's own motion does.</summary>
public enum PlayMotion
{
    /// <summary>It adds to the base position, so it is undone if the play is stopped.</summary>
    Adds,
    /// <summary>It moves the base position, so stopping, flipping or placing causes no jump.</summary>
    Moves,
    /// <summary>It moves nothing. <see cref="ActorState.Moved"/> is for your physics to apply.</summary>
    Reported,
}
