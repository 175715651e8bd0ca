namespace Kinesprite;

public readonly unsafe partial record struct Actor
{
    /// <summary>Sets an input that its character tests. Each starts at 0.</summary>
    public void SetInput(string input, double value)
    {
        using var world = Lease();
        Check(ks_actor_set_input(world, Id, Require.Name(input, nameof(input)), value), input);
    }

    /// <summary>
    /// Sets an input, unless the actor has gone or plays no character that tests it.
    /// </summary>
    public bool TrySetInput(string input, double value)
    {
        using var world = Lease();
        return Succeeded(ks_actor_set_input(world, Id, Require.Name(input, nameof(input)), value));
    }

    /// <summary>Starts the states that wait for a trigger, unless a higher one is active.</summary>
    public void Fire(string trigger)
    {
        using var world = Lease();
        Check(ks_actor_fire(world, Id, Require.Name(trigger, nameof(trigger))), trigger);
    }

    /// <summary>
    /// Fires a trigger, unless the actor has gone or plays no character that has it.
    /// </summary>
    public bool TryFire(string trigger)
    {
        using var world = Lease();
        return Succeeded(ks_actor_fire(world, Id, Require.Name(trigger, nameof(trigger))));
    }

    /// <summary>Clips with facings show the one nearest to this, without restarting.</summary>
    public void SetFacing(float degrees)
    {
        using var world = Lease();
        Check(ks_actor_set_facing(world, Id, degrees));
    }

    /// <summary>Puts a skin on, in place of any other in its slot.</summary>
    public void Wear(string skin)
    {
        using var world = Lease();
        Check(ks_actor_wear(world, Id, Require.Name(skin, nameof(skin))), skin);
    }

    /// <summary>Puts a skin on, unless the actor has gone or no pack has that skin.</summary>
    public bool TryWear(string skin)
    {
        using var world = Lease();
        return Succeeded(ks_actor_wear(world, Id, Require.Name(skin, nameof(skin))));
    }

    /// <summary>Takes off the skin in a slot. Null means all slots.</summary>
    public void TakeOff(string? slot = null)
    {
        using var world = Lease();
        Check(ks_actor_take_off(world, Id, Require.OptionalName(slot, nameof(slot))), slot);
    }

    /// <summary>The skin that it wears in a slot, or null.</summary>
    public string? SkinIn(string slot)
    {
        using var world = Lease();
        byte* skin;
        Check(ks_actor_get_skin(world, Id, Require.Name(slot, nameof(slot)), &skin), slot);
        return World.Texts.StringOf(skin);
    }
}
