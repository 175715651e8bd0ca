using System.Diagnostics;
using System.Drawing;

namespace Kinesprite.Demo;

/// <summary>The game loop.</summary>
internal static class Viewer
{
    public static void Run(Window window, Renderer renderer, Show show, Pack pack, float scale)
    {
        long before = Stopwatch.GetTimestamp();
        while (window.ReadKeys())
        {
            Steer(show.Lead, window, pack);

            long now = Stopwatch.GetTimestamp();
            show.World.Advance(Stopwatch.GetElapsedTime(before, now));
            before = now;
            Print(show.World.Events);
            show.RepeatIfOver();

            Size size = window.Size;
            Vector2 reach = new Vector2(size.Width, size.Height) / scale / 2;
            var camera = new Box(-reach.X, -reach.Y, reach.X, reach.Y);
            renderer.DrawToWindow(show.World.DrawView(camera), camera, size);
            window.Present();
        }
    }

    private static void Steer(Actor actor, Window window, Pack pack)
    {
        Vector2 way = window.ArrowKeys;
        if (way != Vector2.Zero && actor.Exists)
        {
            actor.SetFacing(float.RadiansToDegrees(MathF.Atan2(way.Y, way.X)));
        }
        for (int input = 0; input < pack.Inputs.Count; ++input)
        {
            actor.TrySetInput(pack.Inputs[input], way != Vector2.Zero ? 100 : 0);
        }
        if (window.PressedDigit is int digit && digit <= pack.Triggers.Count)
        {
            actor.TryFire(pack.Triggers[digit - 1]);
        }
    }

    private static void Print(ReadOnlySpan<WorldEvent> events)
    {
        foreach (WorldEvent happened in events)
        {
            if (happened.Type is WorldEventType.Frame or WorldEventType.Node)
            {
                Console.WriteLine($"{happened.Time.TotalSeconds:F2} s: {happened.Name}");
            }
        }
    }
}
