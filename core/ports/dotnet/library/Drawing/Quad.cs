namespace Kinesprite;

/// <summary>
/// One sprite, as the triangles 0, 1, 2 and 0, 2, 3 of its corners. A flip reverses their winding.
/// </summary>
/// <param name="TopLeft">Corner 0, which is the top left of the art.</param>
/// <param name="TopRight">Corner 1.</param>
/// <param name="BottomRight">Corner 2.</param>
/// <param name="BottomLeft">Corner 3.</param>
public readonly record struct Quad(
    Vertex TopLeft, Vertex TopRight, Vertex BottomRight, Vertex BottomLeft);

/// <summary>A corner of a quad, in 20 bytes that a graphics card can take as they are.</summary>
/// <param name="Position">Its place in the world, where y runs down.</param>
/// <param name="Uv">Its place on the page, from 0 to 1, where the top row is at 0.</param>
/// <param name="Color">The tint, with straight alpha.</param>
public readonly record struct Vertex(Vector2 Position, Vector2 Uv, Rgba Color);

/// <summary>Where a quad came from, and its flash.</summary>
/// <param name="ActorId">For <see cref="World.ActorOf"/>. A piece gives the actor that threw it.</param>
/// <param name="Depth">The depth by which it was sorted, which a child takes from its parent.</param>
/// <param name="Flash">After tinting, move each pixel as far as this alpha to this colour.</param>
public readonly record struct QuadSource(ulong ActorId, float Depth, Rgba Flash);
