namespace Kinesprite;

/// <summary>A named rectangle of the frame that shows, turned as the actor is.</summary>
/// <param name="Name">The artist's name for it.</param>
/// <param name="Corners">Its corners in the world.</param>
/// <param name="Bounds">The upright box that holds those.</param>
public readonly record struct Hitbox(string Name, Corners Corners, Box Bounds)
{
    /// <summary>Whether they share any area. Edges that only touch do not.</summary>
    public unsafe bool Overlaps(in Hitbox other)
    {
        var first = new ks_hitbox { corners = Corners, bounds = Bounds };
        var second = new ks_hitbox { corners = other.Corners, bounds = other.Bounds };
        return ks_hitboxes_overlap(&first, &second) != 0;
    }
}

/// <summary>The corners of a rectangle, named by where they are in the art.</summary>
/// <param name="TopLeft">The first corner.</param>
/// <param name="TopRight">The second.</param>
/// <param name="BottomRight">The third.</param>
/// <param name="BottomLeft">The fourth.</param>
public readonly record struct Corners(
    Vector2 TopLeft, Vector2 TopRight, Vector2 BottomRight, Vector2 BottomLeft);
