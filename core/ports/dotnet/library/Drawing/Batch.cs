namespace Kinesprite;

/// <summary>A run of quads that is one draw call.</summary>
/// <param name="Page">The page that they all use.</param>
/// <param name="Blend">How they all blend.</param>
/// <param name="FirstQuad">The index of the first.</param>
/// <param name="QuadCount">How many there are.</param>
public readonly record struct Batch(Page Page, BlendMode Blend, int FirstQuad, int QuadCount);

/// <summary>How a sprite mixes with what is behind it. The factors are for premultiplied colours.</summary>
public enum BlendMode
{
    /// <summary>One, and one minus the source's alpha.</summary>
    Normal,
    /// <summary>One, and one.</summary>
    Add,
    /// <summary>The destination's colour, and one minus the source's alpha.</summary>
    Multiply,
    /// <summary>One, and one minus the source's colour.</summary>
    Screen,
}
