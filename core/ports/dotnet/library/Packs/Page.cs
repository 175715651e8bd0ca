namespace Kinesprite;

/// <summary>One picture of a pack's art. It serves as the key of your texture for it.</summary>
public sealed unsafe class Page
{
    internal Page(Pack pack, int index)
    {
        int width, height;
        ks_pack_page_size(pack.Handle, index, &width, &height).Check();
        (Pack, Index, Width, Height) = (pack, index, width, height);
    }

    /// <summary>The pack that holds it.</summary>
    public Pack Pack { get; }

    /// <summary>Its place in <see cref="Pack.Pages"/>.</summary>
    public int Index { get; }

    /// <summary>Its width in pixels.</summary>
    public int Width { get; }

    /// <summary>Its height in pixels.</summary>
    public int Height { get; }

    /// <summary>Decodes it into four bytes for each pixel: R, G, B and A, top row first.</summary>
    /// <exception cref="InvalidDataException">Its pixels are damaged.</exception>
    public byte[] ReadPixels(AlphaMode alpha = AlphaMode.Straight)
    {
        byte[] rgba = new byte[checked(Width * Height * 4)];
        ReadPixels(rgba, alpha);
        return rgba;
    }

    /// <summary>Decodes it into your buffer of at least Width x Height x 4 bytes.</summary>
    /// <exception cref="InvalidDataException">Its pixels are damaged.</exception>
    public void ReadPixels(Span<byte> rgba, AlphaMode alpha = AlphaMode.Straight)
    {
        using var pack = Pack.Lease();
        fixed (byte* first = rgba)
        {
            ks_pack_read_page(pack, Index, alpha, first, (nuint)rgba.Length).Check();
        }
    }
}

/// <summary>How the colours of a page's pixels relate to their alpha.</summary>
public enum AlphaMode
{
    /// <summary>The colours are as the artist drew them.</summary>
    Straight,
    /// <summary>The colours are multiplied by the alpha.</summary>
    Premultiplied,
}
