namespace Kinesprite;

/// <summary>A colour of four bytes, with straight alpha.</summary>
/// <param name="R">Red.</param>
/// <param name="G">Green.</param>
/// <param name="B">Blue.</param>
/// <param name="A">Alpha, where 255 is opaque.</param>
public readonly record struct Rgba(byte R, byte G, byte B, byte A = 255)
{
    /// <summary>The tint that changes nothing.</summary>
    public static Rgba White => new(255, 255, 255);
}
