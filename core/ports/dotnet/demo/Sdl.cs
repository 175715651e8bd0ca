using System.Runtime.InteropServices;

namespace Kinesprite.Demo;

/// <summary>The part of SDL2 that the demo uses.</summary>
internal static unsafe partial class Sdl
{
    public const uint InitVideo = 0x20, WindowOpenGl = 2, WindowHidden = 8, WindowResizable = 0x20;
    public const uint Quit = 0x100, KeyDown = 0x300, PixelFormatRgb24 = 0x17101803;
    public const int Centred = 0x2FFF0000;
    public const int GlMajorVersion = 17, GlMinorVersion = 18, GlProfile = 21, GlCoreProfile = 1;
    public const int Key1 = 30, Key9 = 38, KeyEscape = 41;
    public const int KeyRight = 79, KeyLeft = 80, KeyDownward = 81, KeyUpward = 82;

    private const string Library = "SDL2";

    // Linux has the plain name only with SDL's development package.
    static Sdl() => NativeLibrary.SetDllImportResolver(typeof(Sdl).Assembly, (name, _, _) =>
        name == Library && NativeLibrary.TryLoad("libSDL2-2.0.so.0", out nint library) ? library : 0);

    public static void Check(int result)
    {
        if (result != 0)
        {
            throw new InvalidOperationException($"SDL: {Marshal.PtrToStringUTF8(SDL_GetError())}");
        }
    }

    public static nint Made(nint address)
    {
        Check(address != 0 ? 0 : -1);
        return address;
    }

    [LibraryImport(Library)]
    public static partial int SDL_Init(uint parts);
    [LibraryImport(Library)]
    public static partial void SDL_Quit();
    [LibraryImport(Library)]
    public static partial nint SDL_GetError();
    [LibraryImport(Library, StringMarshalling = StringMarshalling.Utf8)]
    public static partial nint SDL_CreateWindow(string title, int x, int y, int width, int height, uint flags);
    [LibraryImport(Library)]
    public static partial void SDL_DestroyWindow(nint window);
    [LibraryImport(Library)]
    public static partial int SDL_PollEvent(out Message message);
    [LibraryImport(Library)]
    public static partial byte* SDL_GetKeyboardState(int* count);
    [LibraryImport(Library)]
    public static partial int SDL_GL_SetAttribute(int attribute, int value);
    [LibraryImport(Library)]
    public static partial nint SDL_GL_CreateContext(nint window);
    [LibraryImport(Library)]
    public static partial void SDL_GL_DeleteContext(nint context);
    [LibraryImport(Library, StringMarshalling = StringMarshalling.Utf8)]
    public static partial nint SDL_GL_GetProcAddress(string name);
    [LibraryImport(Library)]
    public static partial int SDL_GL_SetSwapInterval(int interval);
    [LibraryImport(Library)]
    public static partial void SDL_GL_GetDrawableSize(nint window, out int width, out int height);
    [LibraryImport(Library)]
    public static partial void SDL_GL_SwapWindow(nint window);
    [LibraryImport(Library)]
    public static partial nint SDL_CreateRGBSurfaceWithFormatFrom(
        void* pixels, int width, int height, int depth, int pitch, uint format);
    [LibraryImport(Library)]
    public static partial void SDL_FreeSurface(nint surface);
    [LibraryImport(Library, StringMarshalling = StringMarshalling.Utf8)]
    public static partial nint SDL_RWFromFile(string path, string mode);
    [LibraryImport(Library)]
    public static partial int SDL_SaveBMP_RW(nint surface, nint file, int closesFile);

    /// <summary>SDL_Event, with the scancode of a key's event.</summary>
    [StructLayout(LayoutKind.Explicit, Size = 56)]
    public struct Message
    {
        [FieldOffset(0)] public uint Type;
        [FieldOffset(16)] public int Key;
    }
}
