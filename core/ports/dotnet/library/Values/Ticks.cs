namespace Kinesprite;

/// <summary>
/// An exact time. Milliseconds, and frames at 24, 30, 60 and 144 Hz, are whole numbers of these
/// ticks, which are finer than those of a <see cref="TimeSpan"/>.
/// </summary>
/// <param name="Count">The number of ticks.</param>
public readonly record struct Ticks(long Count) : IComparable<Ticks>
{
    /// <summary>The number of ticks in a second.</summary>
    public const long PerSecond = 705_600_000;

    /// <summary>No time.</summary>
    public static Ticks Zero => default;

    /// <summary>The duration of what never ends.</summary>
    public static Ticks Endless => new(long.MaxValue);

    /// <summary>The time in seconds, which is infinite for <see cref="Endless"/>.</summary>
    public double TotalSeconds => this == Endless ? double.PositiveInfinity : (double)Count / PerSecond;

    /// <summary>Rounds to the nearest tick.</summary>
    /// <exception cref="ArgumentOutOfRangeException">The time is negative, huge or NaN.</exception>
    public static Ticks FromSeconds(double seconds) => ks_seconds(seconds) is >= 0 and long count
        ? new(count)
        : throw new ArgumentOutOfRangeException(nameof(seconds), "The time is negative, huge or NaN.");

    /// <summary>Rounds to the nearest tick. Every call refuses a negative or huge time.</summary>
    public static implicit operator Ticks(TimeSpan time) => new(ks_seconds(time.TotalSeconds));

    /// <summary>Adds two times.</summary>
    public static Ticks operator +(Ticks left, Ticks right) => new(checked(left.Count + right.Count));

    /// <summary>Subtracts one time from another.</summary>
    public static Ticks operator -(Ticks left, Ticks right) => new(checked(left.Count - right.Count));

    /// <summary>Whether the left time is less.</summary>
    public static bool operator <(Ticks left, Ticks right) => left.Count < right.Count;

    /// <summary>Whether the left time is greater.</summary>
    public static bool operator >(Ticks left, Ticks right) => left.Count > right.Count;

    /// <summary>Whether the left time is no greater.</summary>
    public static bool operator <=(Ticks left, Ticks right) => left.Count <= right.Count;

    /// <summary>Whether the left time is no less.</summary>
    public static bool operator >=(Ticks left, Ticks right) => left.Count >= right.Count;

    /// <inheritdoc/>
    public int CompareTo(Ticks other) => Count.CompareTo(other.Count);
}
