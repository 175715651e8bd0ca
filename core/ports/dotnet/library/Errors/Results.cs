namespace Kinesprite;

/// <summary>Turns the runtime's results into the exceptions that .NET has for them.</summary>
internal static class Results
{
    /// <summary>The name is what the call looked for, if anything.</summary>
    public static void Check(this Result result, string? name = null)
    {
        if (result != Result.Ok)
        {
            throw ExceptionFor(result, name);
        }
    }

    /// <summary>For a Try method, which throws only if the call could never have worked.</summary>
    public static bool Succeeded(this Result result) =>
        result == Result.ErrorArgument ? throw ExceptionFor(result, null) : result == Result.Ok;

    private static unsafe Exception ExceptionFor(Result result, string? name)
    {
        string text = NativeText.Read(ks_result_text(result));
        string sentence = char.ToUpperInvariant(text[0]) + text[1..];
        return result switch
        {
            Result.ErrorArgument => new ArgumentException($"{sentence}."),
            Result.ErrorStaleActor => new StaleActorException($"{sentence}."),
            Result.ErrorNotFound => new KeyNotFoundException($"{sentence}: \"{name}\"."),
            Result.ErrorLimit => new LimitException($"{sentence}."),
            _ => new InvalidDataException($"{sentence}."),
        };
    }
}
