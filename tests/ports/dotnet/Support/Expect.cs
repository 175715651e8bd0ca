using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;

namespace Kinesprite.Tests;

internal static class Expect
{
    public static void That(
        [DoesNotReturnIf(false)] bool isTrue, [CallerArgumentExpression(nameof(isTrue))] string claim = "")
    {
        if (!isTrue)
        {
            throw new UnmetException($"Expected: {claim}");
        }
    }

    public static void Equal<T>(T expected, T actual, [CallerArgumentExpression(nameof(actual))] string what = "") =>
        That(EqualityComparer<T>.Default.Equals(expected, actual), $"{what} is {expected}, not {actual}");

    public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual) =>
        That(expected.SequenceEqual(actual), $"[{string.Join(", ", expected)}], not [{string.Join(", ", actual)}]");

    public static void Throws<T>(Action action, string partOfMessage = "")
        where T : Exception
    {
        try
        {
            action();
        }
        catch (T error) when (error.GetType() == typeof(T))
        {
            That(error.Message.Contains(partOfMessage), $"\"{error.Message}\" holds \"{partOfMessage}\"");
            return;
        }
        That(false, typeof(T).Name);
    }

    private sealed class UnmetException(string message) : Exception(message);
}
