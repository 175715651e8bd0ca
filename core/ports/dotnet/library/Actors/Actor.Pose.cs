namespace Kinesprite;

public readonly partial record struct Actor
{
    /// <summary>Sets the base position. An attached child's is relative to where it hangs.</summary>
    public void SetPosition(Vector2 position)
    {
        using var world = Lease();
        Check(ks_actor_set_position(world, Id, position.X, position.Y));
    }

    /// <summary>Has the world move it, in pixels a second. Released children take a share.</summary>
    public void SetVelocity(Vector2 velocity)
    {
        using var world = Lease();
        Check(ks_actor_set_velocity(world, Id, velocity.X, velocity.Y));
    }

    /// <summary>
    /// States the velocity of an actor that you move yourself. It moves nothing, but released
    /// children take a share.
    /// </summary>
    public void DeclareVelocity(Vector2 velocity)
    {
        using var world = Lease();
        Check(ks_actor_declare_velocity(world, Id, velocity.X, velocity.Y));
    }

    /// <summary>
    /// Sets the point of the art, from the artist's origin, that sits at the position.
    /// </summary>
    public void SetOrigin(Vector2 origin)
    {
        using var world = Lease();
        Check(ks_actor_set_origin(world, Id, origin.X, origin.Y));
    }

    /// <summary>Sets the base rotation, in degrees clockwise.</summary>
    public void SetRotation(float degrees)
    {
        using var world = Lease();
        Check(ks_actor_set_rotation(world, Id, degrees));
    }

    /// <summary>Sets the base scale.</summary>
    public void SetScale(Vector2 scale)
    {
        using var world = Lease();
        Check(ks_actor_set_scale(world, Id, scale.X, scale.Y));
    }

    /// <summary>
    /// Mirrors its frames, sockets, hitboxes, children and motion about its position.
    /// </summary>
    public void SetFlip(bool x, bool y = false)
    {
        using var world = Lease();
        Check(ks_actor_set_flip(world, Id, x ? 1 : 0, y ? 1 : 0));
    }

    /// <summary>Sets the base tint.</summary>
    public void SetTint(Rgba tint)
    {
        using var world = Lease();
        Check(ks_actor_set_tint(world, Id, tint));
    }

    /// <summary>Shows or hides it.</summary>
    public void SetVisible(bool visible)
    {
        using var world = Lease();
        Check(ks_actor_set_visible(world, Id, visible ? 1 : 0));
    }

    /// <summary>
    /// Lower depths are drawn first. A child keeps its place beside its parent until you give it a
    /// depth after its release.
    /// </summary>
    public void SetDepth(float depth)
    {
        using var world = Lease();
        Check(ks_actor_set_depth(world, Id, depth));
    }

    /// <summary>Sets the passes in which it is drawn.</summary>
    public void SetPasses(Passes passes)
    {
        using var world = Lease();
        Check(ks_actor_set_passes(world, Id, passes));
    }

    /// <summary>Sets the playback speed, from 0 to 1000, for it and its attached children.</summary>
    public void SetSpeed(float speed)
    {
        using var world = Lease();
        Check(ks_actor_set_speed(world, Id, speed));
    }

    /// <summary>A survivor gets the RemoveParent event, but stays.</summary>
    public void SetSurvives(bool survives)
    {
        using var world = Lease();
        Check(ks_actor_set_survives(world, Id, survives ? 1 : 0));
    }

    /// <summary>
    /// Decides its shakes and pieces. The first play with seed 0 is what the editor shows.
    /// </summary>
    public void SetSeed(uint seed)
    {
        using var world = Lease();
        Check(ks_actor_set_seed(world, Id, seed));
    }

    /// <summary>
    /// Gives it a number of your own, such as an entity's id, which comes back in events.
    /// </summary>
    public void SetUser(ulong user)
    {
        using var world = Lease();
        Check(ks_actor_set_user(world, Id, user));
    }
}
