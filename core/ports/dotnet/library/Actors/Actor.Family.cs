namespace Kinesprite;

public readonly unsafe partial record struct Actor
{
    /// <summary>Hangs it on another actor, which must not hang on it.</summary>
    /// <param name="parent">An actor in the same world.</param>
    /// <param name="socket">Where to hang it, or null. A frame without this socket hides it.</param>
    /// <param name="offset">Becomes its position, from the socket or else from the parent.</param>
    /// <param name="behind">Draws it behind the parent.</param>
    /// <param name="inherit">What it takes from the parent.</param>
    /// <param name="outlivesParent">When the parent goes, it is released instead of going too.</param>
    /// <param name="velocityShare">The share of the parent's velocity that it takes on release.</param>
    public void AttachTo(
        Actor parent, string? socket = null, Vector2 offset = default, bool behind = false,
        Inheritance inherit = Inheritance.All, bool outlivesParent = false, float velocityShare = 0.5f)
    {
        if (parent.World != World)
        {
            throw new ArgumentException("The parent is in another world.", nameof(parent));
        }
        using var world = Lease();
        using var name = new NativeText(Require.OptionalName(socket, nameof(socket)));
        var settings = new ks_attach_settings
        {
            size = (uint)sizeof(ks_attach_settings),
            x = offset.X,
            y = offset.Y,
            socket = name.Address,
            behind = behind ? 1 : 0,
            inherit = inherit,
            outlives_parent = outlivesParent ? 1 : 0,
            velocity_share = velocityShare,
        };
        Check(ks_actor_attach(world, Id, parent.Id, &settings), socket);
    }

    /// <summary>Lets it go. It keeps its pose and drifts on, and still knows its parent.</summary>
    public void Release()
    {
        using var world = Lease();
        Check(ks_actor_release(world, Id));
    }

    /// <summary>Lists its children, attached or released, oldest first.</summary>
    public Actor[] GetChildren()
    {
        var children = new Actor[GetChildren([])];
        GetChildren(children);
        return children;
    }

    /// <summary>Writes as many of its children as fit, and makes no garbage.</summary>
    /// <returns>How many there are, which may be more.</returns>
    public int GetChildren(Span<Actor> children)
    {
        using var world = Lease();
        Span<ulong> ids = World.IdScratch.Resize((nuint)children.Length);
        nuint count;
        fixed (ulong* first = ids)
        {
            Check(ks_actor_children(world, Id, first, (nuint)ids.Length, &count));
        }
        for (int index = 0; index < Math.Min((int)count, ids.Length); ++index)
        {
            children[index] = World.ActorOf(ids[index]);
        }
        return (int)count;
    }
}
