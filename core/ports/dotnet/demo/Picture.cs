using System.Drawing;

namespace Kinesprite.Demo;

/// <summary>Saves a view, cut to its quads as <c>kinesprite-cli render</c> cuts it.</summary>
internal static class Picture
{
    public static unsafe void Save(View view, Renderer renderer, float scale, string path)
    {
        Rectangle area = PixelsOf(view.Vertices, scale);
        var camera = new Box(area.Left / scale, area.Top / scale, area.Right / scale, area.Bottom / scale);
        fixed (byte* rgb = renderer.DrawToPixels(view, camera, area.Size))
        {
            nint surface = Sdl.Made(Sdl.SDL_CreateRGBSurfaceWithFormatFrom(
                rgb, area.Width, area.Height, 24, area.Width * 3, Sdl.PixelFormatRgb24));
            Sdl.Check(Sdl.SDL_SaveBMP_RW(surface, Sdl.Made(Sdl.SDL_RWFromFile(path, "wb")), 1));
            Sdl.SDL_FreeSurface(surface);
        }
    }

    private static Rectangle PixelsOf(ReadOnlySpan<Vertex> vertices, float scale)
    {
        if (vertices.IsEmpty)
        {
            throw new InvalidOperationException("Nothing shows at that time.");
        }
        Vector2 least = vertices[0].Position;
        Vector2 most = least;
        foreach (Vertex vertex in vertices)
        {
            least = Vector2.Min(least, vertex.Position);
            most = Vector2.Max(most, vertex.Position);
        }
        // The rounding errors of a turn must not add an empty row.
        var slack = new Vector2(0.01F);
        least = least * scale + slack;
        most = most * scale - slack;
        return Rectangle.FromLTRB(
            (int)MathF.Floor(least.X), (int)MathF.Floor(least.Y),
            (int)MathF.Ceiling(most.X), (int)MathF.Ceiling(most.Y));
    }
}
