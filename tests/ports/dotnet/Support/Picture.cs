using System.Runtime.InteropServices;

namespace Kinesprite.Tests;

/// <summary>A PNG or BMP file, as R, G and B for each pixel.</summary>
internal sealed unsafe partial record Picture(int Width, int Height, byte[] Rgb)
{
    private const string Stb = "libstb.so.0";

    public static Picture Read(string path)
    {
        byte* rgb = stbi_load(path, out int width, out int height, out _, 3);
        Expect.That(rgb != null, $"{path} is a picture");
        var picture = new Picture(width, height, new Span<byte>(rgb, width * height * 3).ToArray());
        stbi_image_free(rgb);
        return picture;
    }

    /// <summary>How many pixels are further apart than the rounding of a few blends explains.</summary>
    public int CountDifferences(Picture other)
    {
        Expect.Equal((Width, Height), (other.Width, other.Height));
        return Rgb.Zip(other.Rgb, (own, others) => Math.Abs(own - others)).Chunk(3).Count(gaps => gaps.Max() > 3);
    }

    [LibraryImport(Stb, StringMarshalling = StringMarshalling.Utf8)]
    private static partial byte* stbi_load(string path, out int width, out int height, out int channels, int wanted);

    [LibraryImport(Stb)]
    private static partial void stbi_image_free(byte* pixels);
}
