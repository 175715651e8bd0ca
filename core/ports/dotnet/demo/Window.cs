using System.Drawing;
using static Kinesprite.Demo.Sdl;

namespace Kinesprite.Demo;

/// <summary>A window with an OpenGL 3.3 context, which owns all that is made in it.</summary>
internal sealed unsafe class Window : IDisposable
{
    private readonly nint window;
    private readonly nint context;

    public Window(string title, bool isHidden)
    {
        Check(SDL_Init(InitVideo));
        Check(SDL_GL_SetAttribute(GlMajorVersion, 3));
        Check(SDL_GL_SetAttribute(GlMinorVersion, 3));
        Check(SDL_GL_SetAttribute(GlProfile, GlCoreProfile));
        window = Made(SDL_CreateWindow(
            title, Centred, Centred, 960, 540, WindowOpenGl | WindowResizable | (isHidden ? WindowHidden : 0)));
        context = Made(SDL_GL_CreateContext(window));
        // Without vertical sync it only draws more often.
        _ = SDL_GL_SetSwapInterval(1);
        Gl = new Gl();
    }

    public Gl Gl { get; }

    public Vector2 ArrowKeys { get; private set; }

    /// <summary>The key from 1 to 9 that has just gone down, if any.</summary>
    public int? PressedDigit { get; private set; }

    public Size Size
    {
        get
        {
            SDL_GL_GetDrawableSize(window, out int width, out int height);
            return new(width, height);
        }
    }

    /// <summary>False once the window is to close.</summary>
    public bool ReadKeys()
    {
        PressedDigit = null;
        while (SDL_PollEvent(out Message message) != 0)
        {
            if (message is { Type: Quit } or { Type: KeyDown, Key: KeyEscape })
            {
                return false;
            }
            if (message is { Type: KeyDown, Key: >= Key1 and <= Key9 })
            {
                PressedDigit = message.Key - Key1 + 1;
            }
        }
        byte* held = SDL_GetKeyboardState(null);
        ArrowKeys = new(held[KeyRight] - held[KeyLeft], held[KeyDownward] - held[KeyUpward]);
        return true;
    }

    public void Present() => SDL_GL_SwapWindow(window);

    public void Dispose()
    {
        SDL_GL_DeleteContext(context);
        SDL_DestroyWindow(window);
        SDL_Quit();
    }
}
