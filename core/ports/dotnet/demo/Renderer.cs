using System.Drawing;

namespace Kinesprite.Demo;

/// <summary>Draws a view with one call for each batch, as drawing.md describes.</summary>
internal sealed unsafe class Renderer
{
    private readonly Gl gl;
    private readonly Color background;
    private readonly SpriteShader shader;
    private readonly QuadMesh mesh;
    private readonly Dictionary<Page, uint> textures = [];

    public Renderer(Gl gl, Pack pack, Color background)
    {
        this.gl = gl;
        this.background = background;
        shader = new SpriteShader(gl);
        mesh = new QuadMesh(gl);
        foreach (Page page in pack.Pages)
        {
            textures[page] = MakeTexture(page.Width, page.Height, page.ReadPixels(AlphaMode.Premultiplied));
        }
        gl.Enable(Gl.Blend);
    }

    /// <summary>OpenGL's first row is at the bottom, so the camera is turned over.</summary>
    public void DrawToWindow(View view, Box camera, Size size) =>
        Draw(view, camera with { Top = camera.Bottom, Bottom = camera.Top }, size);

    /// <summary>Gives R, G and B for each pixel, top row first.</summary>
    public byte[] DrawToPixels(View view, Box camera, Size size)
    {
        uint target = MakeTexture(size.Width, size.Height, []);
        uint framebuffer = Gl.Generate(gl.GenFramebuffers);
        gl.BindFramebuffer(Gl.Framebuffer, framebuffer);
        gl.FramebufferTexture(Gl.Framebuffer, Gl.ColorAttachment, target, 0);
        Draw(view, camera, size);

        byte[] pixels = new byte[size.Width * size.Height * 3];
        gl.PixelStorei(Gl.PackAlignment, 1);
        fixed (byte* first = pixels)
        {
            gl.ReadPixels(0, 0, size.Width, size.Height, Gl.Rgb, Gl.UnsignedByte, first);
        }
        gl.BindFramebuffer(Gl.Framebuffer, 0);
        gl.DeleteFramebuffers(1, &framebuffer);
        gl.DeleteTextures(1, &target);
        return pixels;
    }

    private void Draw(View view, Box camera, Size size)
    {
        gl.Viewport(0, 0, size.Width, size.Height);
        gl.ClearColor(background.R / 255F, background.G / 255F, background.B / 255F, 1);
        gl.Clear(Gl.ColorBufferBit);
        shader.LookAt(camera);
        mesh.Fill(view);
        foreach (Batch batch in view.Batches)
        {
            (uint source, uint destination) = FactorsOf(batch.Blend);
            // The target stays opaque.
            gl.BlendFuncSeparate(source, destination, Gl.Zero, Gl.One);
            gl.BindTexture(Gl.Texture2D, textures[batch.Page]);
            mesh.Draw(batch);
        }
    }

    private static (uint Source, uint Destination) FactorsOf(BlendMode blend) => blend switch
    {
        BlendMode.Add => (Gl.One, Gl.One),
        BlendMode.Multiply => (Gl.DstColor, Gl.OneMinusSrcAlpha),
        BlendMode.Screen => (Gl.One, Gl.OneMinusSrcColor),
        _ => (Gl.One, Gl.OneMinusSrcAlpha),
    };

    private uint MakeTexture(int width, int height, ReadOnlySpan<byte> rgba)
    {
        uint texture = Gl.Generate(gl.GenTextures);
        gl.BindTexture(Gl.Texture2D, texture);
        gl.TexParameteri(Gl.Texture2D, Gl.MinFilter, Gl.Nearest);
        gl.TexParameteri(Gl.Texture2D, Gl.MagFilter, Gl.Nearest);
        gl.TexParameteri(Gl.Texture2D, Gl.WrapS, Gl.ClampToEdge);
        gl.TexParameteri(Gl.Texture2D, Gl.WrapT, Gl.ClampToEdge);
        fixed (byte* first = rgba)
        {
            gl.TexImage2D(Gl.Texture2D, 0, Gl.Rgba8, width, height, 0, Gl.Rgba, Gl.UnsignedByte, first);
        }
        return gl.GetError() == 0
            ? texture
            : throw new InvalidOperationException($"OpenGL refused a texture of {width} x {height}.");
    }
}
