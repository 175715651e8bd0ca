using System.Diagnostics;

namespace Kinesprite.Tests;

internal static class DemoTests
{
    /// <summary>OpenGL rounds the corners of turned quads, which moves the edges of a few texels.</summary>
    private const double TurnedEdges = 0.001;

    private static string Quickfire => Fixtures.Named("quickfire.kspack");

    private static string Adventurer => Fixtures.Named("adventurer.kspack");

    public static void DrawsAnAttachedExplosionAsRenderDoes() =>
        ExpectRendersPixels(Quickfire, "hit", "1.1", mostDiffering: 0, "--scale", "2");

    public static void DrawsADressedCharacterAsRenderDoes() => ExpectRendersPixels(
        Adventurer, "hero", "0.3", mostDiffering: 0, "--facing", "180", "--wear", "hat/Wizard", "--wear", "cape/Teal");

    public static void DrawsAFlashAsRenderDoes()
    {
        ExpectRendersPixels(Adventurer, "hurt", "0.1", TurnedEdges, "--scale", "3");
        using var world = WorldAt(Adventurer, "hurt", 0.1);
        Expect.That(world.DrawView().Sources.ToArray().Any(source => source.Flash.A is > 50 and < 250));
    }

    public static void DrawsEachBlendModeAsRenderDoes()
    {
        foreach (BlendMode blend in new[] { BlendMode.Add, BlendMode.Multiply, BlendMode.Screen })
        {
            string name = blend.ToString().ToLowerInvariant();
            string pack = Fixtures.QuickfireWith(name, "\"blend\": \"add\"", $"\"blend\": \"{name}\"");
            ExpectRendersPixels(pack, "explode", "0.1", TurnedEdges, "--scale", "2");
            using var world = WorldAt(pack, "explode", 0.1);
            Expect.That(world.DrawView().Batches.ToArray().Any(batch => batch.Blend == blend));
        }
    }

    public static void PlaysAgainAndAgainInItsWindow()
    {
        using Process demo = Programs.Start("dotnet", Fixtures.Demo!, Quickfire, "struck");
        try
        {
            for (int count = 0; count < 2; ++count)
            {
                string? line = demo.StandardOutput.ReadLineAsync().WaitAsync(TimeSpan.FromMinutes(1)).Result;
                Expect.That(line?.EndsWith(" s: struck", StringComparison.Ordinal) == true, $"an event, not {line}");
            }
        }
        finally
        {
            demo.Kill();
        }
    }

    public static void SaysWhyItCannotPlayAFile() => Expect.Equal(
        (1, "", $"Cannot load {Fixtures.Header}: it is not a Kinesprite pack.\n"),
        Programs.Run("dotnet", Fixtures.Demo!, Fixtures.Header, "plane"));

    private static World WorldAt(string pack, string name, double seconds)
    {
        World world = Fixtures.WorldOf(Pack.Load(pack));
        world.Spawn(name);
        world.Advance(Ticks.FromSeconds(seconds));
        return world;
    }

    private static void ExpectRendersPixels(
        string pack, string name, string seconds, double mostDiffering, params string[] options)
    {
        string rendered = Fixtures.Named("rendered.png"), drawn = Fixtures.Named("drawn.bmp");
        string[] shared = [pack, name, "--background", "#406080", .. options];
        Programs.Cli(["render", .. shared, "--from", seconds, "-o", rendered]);
        Programs.OutputOf("dotnet", [Fixtures.Demo!, .. shared, "--at", seconds, "--save", drawn]);
        var expected = Picture.Read(rendered);
        int differing = expected.CountDifferences(Picture.Read(drawn));
        int all = expected.Width * expected.Height;
        Expect.That(differing <= mostDiffering * all, $"few pixels of {name} differ, not {differing} of {all}");
    }
}
