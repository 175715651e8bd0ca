namespace Kinesprite.Tests;

/// <summary>The files that tests/ports/dotnet/run provides.</summary>
internal static class Fixtures
{
    public static Ticks Frame => new(Ticks.PerSecond / 60);

    /// <summary>Set only for the one run that has a display.</summary>
    public static string? Demo => Environment.GetEnvironmentVariable("KINESPRITE_DEMO");

    public static string Header => InCheckout("core/runtime/include/kinesprite/kinesprite.h");

    public static string InCheckout(string path) => Below("KINESPRITE", path);

    /// <summary>Tests may add files of their own here.</summary>
    public static string Named(string name) => Below("KINESPRITE_FIXTURES", name);

    public static string InPackage(string path) =>
        Path.Combine(Directory.GetDirectories(Below("NUGET_PACKAGES", "kinesprite")).Single(), path);

    public static Pack Quickfire() => Pack.Load(Named("quickfire.kspack"));

    public static Pack Adventurer() => Pack.Load(Named("adventurer.kspack"));

    /// <summary>Exports the sample with a change to its text, and gives the pack's path.</summary>
    public static string QuickfireWith(string name, string before, string after)
    {
        string folder = Named($"{name}-{Environment.ProcessId}");
        Programs.OutputOf("cp", "-r", InCheckout("resources/samples/quickfire"), folder);
        string project = Path.Combine(folder, "quickfire.kinesprite");
        File.WriteAllText(project, File.ReadAllText(project).Replace(before, after));
        Programs.Cli("export", project, "-o", folder + ".kspack");
        return folder + ".kspack";
    }

    /// <summary>The world is then all that keeps the pack in memory.</summary>
    public static World WorldOf(Pack pack, WorldSettings? settings = null)
    {
        using (pack)
        {
            return new World(pack, settings);
        }
    }

    private static string Below(string variable, string path) => Path.Combine(
        Environment.GetEnvironmentVariable(variable) ?? throw new InvalidOperationException($"Set {variable}."),
        path);
}
