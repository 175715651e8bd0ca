using System.Reflection;

namespace Kinesprite.Demo;

/// <summary>The part of OpenGL that the demo uses. Each field is the function "gl" + its name.</summary>
internal sealed unsafe class Gl
{
    public const uint Zero = 0, One = 1, OneMinusSrcColor = 0x301, OneMinusSrcAlpha = 0x303, DstColor = 0x306;
    public const uint Blend = 0xBE2, ColorBufferBit = 0x4000, Triangles = 4, PackAlignment = 0xD05;
    public const uint UnsignedByte = 0x1401, UnsignedInt = 0x1405, Float = 0x1406;
    public const uint Texture2D = 0xDE1, Rgb = 0x1907, Rgba = 0x1908, Rgba8 = 0x8058;
    public const uint MagFilter = 0x2800, MinFilter = 0x2801, Nearest = 0x2600;
    public const uint WrapS = 0x2802, WrapT = 0x2803, ClampToEdge = 0x812F;
    public const uint ArrayBuffer = 0x8892, IndexBuffer = 0x8893, StreamDraw = 0x88E0;
    public const uint FragmentShader = 0x8B30, VertexShader = 0x8B31;
    public const uint Framebuffer = 0x8D40, ColorAttachment = 0x8CE0;

    // The constructor sets these by their names.
#pragma warning disable CS0649
    public readonly delegate* unmanaged<uint, uint, void> AttachShader;
    public readonly delegate* unmanaged<uint, uint, void> BindBuffer;
    public readonly delegate* unmanaged<uint, uint, void> BindFramebuffer;
    public readonly delegate* unmanaged<uint, uint, void> BindTexture;
    public readonly delegate* unmanaged<uint, void> BindVertexArray;
    public readonly delegate* unmanaged<uint, uint, uint, uint, void> BlendFuncSeparate;
    public readonly delegate* unmanaged<uint, nint, void*, uint, void> BufferData;
    public readonly delegate* unmanaged<uint, void> Clear;
    public readonly delegate* unmanaged<float, float, float, float, void> ClearColor;
    public readonly delegate* unmanaged<uint, void> CompileShader;
    public readonly delegate* unmanaged<uint> CreateProgram;
    public readonly delegate* unmanaged<uint, uint> CreateShader;
    public readonly delegate* unmanaged<int, uint*, void> DeleteFramebuffers;
    public readonly delegate* unmanaged<int, uint*, void> DeleteTextures;
    public readonly delegate* unmanaged<uint, int, uint, nint, void> DrawElements;
    public readonly delegate* unmanaged<uint, void> Enable;
    public readonly delegate* unmanaged<uint, void> EnableVertexAttribArray;
    public readonly delegate* unmanaged<uint, uint, uint, int, void> FramebufferTexture;
    public readonly delegate* unmanaged<int, uint*, void> GenBuffers;
    public readonly delegate* unmanaged<int, uint*, void> GenFramebuffers;
    public readonly delegate* unmanaged<int, uint*, void> GenTextures;
    public readonly delegate* unmanaged<int, uint*, void> GenVertexArrays;
    public readonly delegate* unmanaged<uint> GetError;
    public readonly delegate* unmanaged<uint, byte*, int> GetUniformLocation;
    public readonly delegate* unmanaged<uint, void> LinkProgram;
    public readonly delegate* unmanaged<uint, int, void> PixelStorei;
    public readonly delegate* unmanaged<int, int, int, int, uint, uint, void*, void> ReadPixels;
    public readonly delegate* unmanaged<uint, int, byte**, int*, void> ShaderSource;
    public readonly delegate* unmanaged<uint, int, uint, int, int, int, uint, uint, void*, void> TexImage2D;
    public readonly delegate* unmanaged<uint, uint, uint, void> TexParameteri;
    public readonly delegate* unmanaged<int, float, float, float, float, void> Uniform4f;
    public readonly delegate* unmanaged<uint, void> UseProgram;
    public readonly delegate* unmanaged<uint, int, uint, byte, int, nint, void> VertexAttribPointer;
    public readonly delegate* unmanaged<int, int, int, int, void> Viewport;
#pragma warning restore CS0649

    public Gl()
    {
        foreach (FieldInfo field in typeof(Gl).GetFields(BindingFlags.Public | BindingFlags.Instance))
        {
            field.SetValue(this, Sdl.Made(Sdl.SDL_GL_GetProcAddress("gl" + field.Name)));
        }
    }

    public static uint Generate(delegate* unmanaged<int, uint*, void> generator)
    {
        uint name;
        generator(1, &name);
        return name;
    }
}
