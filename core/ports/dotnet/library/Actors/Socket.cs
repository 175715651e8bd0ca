namespace Kinesprite;

/// <summary>A named point of the frame that shows, such as a muzzle.</summary>
/// <param name="Position">Its place in the world.</param>
/// <param name="Angle">Where its right-hand side points, in degrees clockwise.</param>
/// <param name="IsBehind">Whether what hangs on it is drawn behind the actor.</param>
public readonly record struct Socket(Vector2 Position, float Angle, bool IsBehind);
