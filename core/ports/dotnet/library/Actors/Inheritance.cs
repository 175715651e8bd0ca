namespace Kinesprite;

/// <summary>What an attached child takes from its parent, besides its place.</summary>
[Flags]
public enum Inheritance
{
    /// <summary>Only its place.</summary>
    None = 0,
    /// <summary>It turns with the parent.</summary>
    Rotation = 1,
    /// <summary>It grows with the parent.</summary>
    Scale = 2,
    /// <summary>It is mirrored with the parent.</summary>
    Flip = 4,
    /// <summary>It is tinted with the parent.</summary>
    Tint = 8,
    /// <summary>It is hidden with the parent.</summary>
    Visibility = 16,
    /// <summary>All of these.</summary>
    All = Rotation | Scale | Flip | Tint | Visibility,
}
