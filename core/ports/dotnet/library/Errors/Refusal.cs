namespace Kinesprite;

/// <summary>Why a pack or a saved world was not read.</summary>
/// <param name="Cause">For your program.</param>
/// <param name="Reason">For a person, such as "the pack is cut short".</param>
public sealed record Refusal(RefusalCause Cause, string Reason)
{
    internal static unsafe Refusal? Of(Result result, byte* reason) => result switch
    {
        Result.Ok => null,
        Result.ErrorNewerPack or Result.ErrorNewerSave =>
            new(RefusalCause.Newer, NativeText.Read(reason)),
        Result.ErrorLimit => new(RefusalCause.TooLarge, NativeText.Read(reason)),
        _ => new(RefusalCause.Damaged, NativeText.Read(reason)),
    };

    internal Exception ToException(string action) => Cause == RefusalCause.TooLarge
        ? new LimitException($"Cannot {action}: {Reason}.")
        : new InvalidDataException($"Cannot {action}: {Reason}.");
}

/// <summary>The kinds of <see cref="Refusal"/>.</summary>
public enum RefusalCause
{
    /// <summary>The bytes are something else, or are cut short or damaged.</summary>
    Damaged,
    /// <summary>A newer Kinesprite wrote them, in a later version of the format.</summary>
    Newer,
    /// <summary>They hold more actors or pieces than the world's settings allow.</summary>
    TooLarge,
}
