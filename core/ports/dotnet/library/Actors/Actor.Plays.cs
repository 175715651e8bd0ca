namespace Kinesprite;

public readonly unsafe partial record struct Actor
{
    /// <summary>
    /// Plays a clip, animation or character in place of whatever the layer runs or holds. With the
    /// defaults you can call this on every frame.
    /// </summary>
    /// <param name="name">What to play. A character plays only on layer 0, and cannot be queued.</param>
    /// <param name="layer">From 0 to 3.</param>
    /// <param name="entry">What to do if the layer is busy.</param>
    /// <param name="ending">What stays when it finishes.</param>
    /// <param name="motion">What its own motion does.</param>
    /// <param name="start">How far into it to start. Earlier events are not reported.</param>
    /// <returns>The new play or, if nothing was done, the one that is running, if any.</returns>
    /// <exception cref="KeyNotFoundException">No pack has that name.</exception>
    public PlayId Start(
        string name, int layer = 0, PlayEntry entry = PlayEntry.IfNew,
        PlayEnding ending = PlayEnding.ByLayer, PlayMotion motion = PlayMotion.Adds,
        Ticks start = default)
    {
        Check(Start(name, layer, entry, ending, motion, start, out PlayId play), name);
        return play;
    }

    /// <summary>Starts a play, unless the actor or the name is missing, or the queue is full.</summary>
    public bool TryStart(
        string name, out PlayId play, int layer = 0, PlayEntry entry = PlayEntry.IfNew,
        PlayEnding ending = PlayEnding.ByLayer, PlayMotion motion = PlayMotion.Adds,
        Ticks start = default) =>
        Succeeded(Start(name, layer, entry, ending, motion, start, out play));

    /// <summary>
    /// Stops the layer, then plays on top of what it holds. The result stays, on any layer.
    /// </summary>
    public void Play(string name, int layer = 0)
    {
        using var world = Lease();
        Check(ks_actor_play(world, Id, layer, Require.Name(name, nameof(name))), name);
    }

    /// <summary>Plays it once the layer's earlier plays have finished, from what they kept.</summary>
    public void Queue(string name, int layer = 0)
    {
        using var world = Lease();
        Check(ks_actor_queue(world, Id, layer, Require.Name(name, nameof(name))), name);
    }

    /// <summary>
    /// Discards what the running play did, and the queue. What finished plays kept stays.
    /// </summary>
    public void Stop(int layer = 0)
    {
        using var world = Lease();
        Check(ks_actor_stop(world, Id, layer));
    }

    /// <summary>
    /// Stops the layer, and discards what was kept or shown on it, lasting children too.
    /// </summary>
    public void Clear(int layer = 0)
    {
        using var world = Lease();
        Check(ks_actor_clear(world, Id, layer));
    }

    /// <summary>Stops the layer, then holds one step of a clip on it.</summary>
    public void Show(string clip, int step, int layer = 0)
    {
        using var world = Lease();
        Check(ks_actor_show(world, Id, layer, Require.Name(clip, nameof(clip)), step), clip);
    }

    /// <summary>
    /// Stops the layer, then plays a path on it. The path moves the base position, so stopping it
    /// leaves the actor where it has got to.
    /// </summary>
    /// <param name="points">The places to pass. It starts from where the actor is.</param>
    /// <param name="speed">In pixels a second.</param>
    /// <param name="layer">A layer that plays nothing else.</param>
    /// <param name="curved">Joins the points with a curve.</param>
    /// <param name="facesDirection">Turns the actor the way that it goes.</param>
    public void FollowPath(
        ReadOnlySpan<Vector2> points, float speed, int layer, bool curved = false,
        bool facesDirection = false)
    {
        using var world = Lease();
        fixed (Vector2* first = points)
        {
            // An empty span has no address, and the runtime refuses null.
            Vector2 unread;
            var settings = new ks_path_settings
            {
                size = (uint)sizeof(ks_path_settings),
                points = first != null ? first : &unread,
                point_count = (nuint)points.Length,
                speed = speed,
                curved = curved ? 1 : 0,
                faces_direction = facesDirection ? 1 : 0,
            };
            Check(ks_actor_follow_path(world, Id, layer, &settings));
        }
    }

    private Result Start(
        string name, int layer, PlayEntry entry, PlayEnding ending, PlayMotion motion, Ticks start,
        out PlayId play)
    {
        using var world = Lease();
        var settings = new ks_play_settings
        {
            size = (uint)sizeof(ks_play_settings),
            layer = layer,
            start = start.Count,
            entry = entry,
            ending = ending,
            motion = motion,
        };
        uint id;
        Result result = ks_actor_start(world, Id, Require.Name(name, nameof(name)), &settings, &id);
        play = new(id);
        return result;
    }
}
