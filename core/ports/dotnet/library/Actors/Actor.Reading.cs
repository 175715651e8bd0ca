namespace Kinesprite;

public readonly unsafe partial record struct Actor
{
    /// <summary>How it is now, in world space. Keep the result if you read several parts.</summary>
    public ActorState State
    {
        get
        {
            Check(ReadState(out ActorState state));
            return state;
        }
    }

    /// <summary>Reads its state, unless it has gone.</summary>
    public bool TryGetState(out ActorState state) => Succeeded(ReadState(out state));

    /// <summary>Finds a socket, unless the actor has gone or the frame that shows lacks it.</summary>
    public bool TryGetSocket(string name, out Socket socket)
    {
        using var world = Lease();
        ks_socket found = default;
        Result result = ks_actor_get_socket(world, Id, Require.Name(name, nameof(name)), &found);
        socket = new(new(found.x, found.y), found.angle, found.behind != 0);
        return Succeeded(result);
    }

    /// <summary>Finds the first hitbox of that name, unless the actor has gone or shows none.</summary>
    public bool TryGetHitbox(string name, out Hitbox hitbox)
    {
        using var world = Lease();
        ks_hitbox found;
        bool isFound = Succeeded(ks_actor_get_hitbox(world, Id, Require.Name(name, nameof(name)), &found));
        hitbox = isFound ? new(name, found.corners, found.bounds) : default;
        return isFound;
    }

    /// <summary>Lists the hitboxes of the frame that shows.</summary>
    public Hitbox[] GetHitboxes()
    {
        var hitboxes = new Hitbox[GetHitboxes([])];
        GetHitboxes(hitboxes);
        return hitboxes;
    }

    /// <summary>Writes as many of those hitboxes as fit, and makes no garbage.</summary>
    /// <returns>How many there are, which may be more.</returns>
    public int GetHitboxes(Span<Hitbox> hitboxes)
    {
        using var world = Lease();
        Span<ks_hitbox> found = World.HitboxScratch.Resize((nuint)hitboxes.Length);
        nuint count;
        fixed (ks_hitbox* first = found)
        {
            Check(ks_actor_get_hitboxes(world, Id, first, (nuint)found.Length, &count));
        }
        for (int index = 0; index < Math.Min((int)count, found.Length); ++index)
        {
            ks_hitbox box = found[index];
            hitboxes[index] = new(World.Texts.StringOf(box.name)!, box.corners, box.bounds);
        }
        return (int)count;
    }

    private Result ReadState(out ActorState state)
    {
        using var world = Lease();
        ks_actor_state found;
        Result result = ks_actor_get_state(world, Id, &found, (nuint)sizeof(ks_actor_state));
        state = result == Result.Ok ? new(World, &found) : default;
        return result;
    }
}
