namespace Kinesprite;

/// <summary>An upright rectangle. x runs right, and y runs down.</summary>
/// <param name="Left">The least x.</param>
/// <param name="Top">The least y.</param>
/// <param name="Right">The greatest x.</param>
/// <param name="Bottom">The greatest y.</param>
public readonly record struct Box(float Left, float Top, float Right, float Bottom)
{
    /// <summary>The distance from left to right.</summary>
    public float Width => Right - Left;

    /// <summary>The distance from top to bottom.</summary>
    public float Height => Bottom - Top;
}
