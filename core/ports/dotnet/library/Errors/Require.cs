using System.Diagnostics.CodeAnalysis;

namespace Kinesprite;

/// <summary>Checks of the arguments whose faults the runtime cannot see or cannot name.</summary>
internal static class Require
{
    public static T Given<T>([NotNull] T? argument, string parameter)
        where T : class => argument ?? throw new ArgumentNullException(parameter);

    public static string Name(string name, string parameter) =>
        Given(OptionalName(name, parameter), parameter);

    /// <summary>C would read only as far as a null character, and might find that name.</summary>
    public static string? OptionalName(string? name, string parameter) =>
        name != null && name.Contains('\0')
            ? throw new ArgumentException("A name cannot hold a null character.", parameter)
            : name;
}
