namespace Kinesprite;

/// <summary>The passes in which an actor is drawn. The other bits are for passes of your own.</summary>
[Flags]
public enum Passes
{
    /// <summary>An actor with none takes its parent's, or else is in the world pass.</summary>
    None = 0,
    /// <summary>What the camera sees.</summary>
    World = 1,
    /// <summary>Scores and menus.</summary>
    Interface = 2,
    /// <summary>What water and mirrors show.</summary>
    Reflection = 4,
}
