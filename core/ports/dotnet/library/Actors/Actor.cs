namespace Kinesprite;

/// <summary>
/// Names one sprite in a world, and keeps that world alive. Once the sprite has been removed,
/// calls throw <see cref="StaleActorException"/> and the Try methods return false. An unknown name
/// gives <see cref="KeyNotFoundException"/>. The default value names no sprite.
/// </summary>
/// <remarks>
/// You set the base pose, and <see cref="State"/> gives it with all that animations and parents
/// add. The two differ, so there are no properties that both get and set.
/// </remarks>
public readonly partial record struct Actor
{
    /// <summary>An actor plays one animation on each of this many layers.</summary>
    public const int LayerCount = 4;

    private readonly World? owner;

    internal Actor(World world, ulong id) => (owner, Id) = (world, id);

    /// <summary>Its number, which is the same in a restored or copied world.</summary>
    public ulong Id { get; }

    /// <summary>The world that it is in.</summary>
    public World World => owner ?? throw new StaleActorException("The default actor is in no world.");

    /// <summary>False once it has been removed.</summary>
    public bool Exists
    {
        get
        {
            using var world = Lease();
            return ks_actor_exists(world, Id) != 0;
        }
    }

    /// <summary>Removes it. Each attached child goes too or is released, as its attachment says.</summary>
    /// <returns>False if it had gone already.</returns>
    public bool Remove()
    {
        using var world = Lease();
        return Succeeded(ks_actor_remove(world, Id));
    }

    /// <inheritdoc/>
    public override string ToString() => $"Actor {Id}";

    private WorldLease Lease() => owner != null ? owner.Lease() : default;

    private void Check(Result result, string? name = null) => Own(result).Check(name);

    private bool Succeeded(Result result) => Own(result).Succeeded();

    // The runtime calls the null world of the default actor a bad argument.
    private Result Own(Result result) => owner != null ? result : Result.ErrorStaleActor;
}
