using Kinesprite;
using Kinesprite.Demo;

try
{
    var options = Options.Parse(args);
    using var pack = Pack.Load(options.PackPath);
    using var world = new World(pack);
    using var window = new Window($"{options.Name} - Kinesprite", isHidden: options.PicturePath != null);
    var renderer = new Renderer(window.Gl, pack, options.Background);
    var show = new Show(world, options);
    if (options.PicturePath != null)
    {
        world.Advance(options.Time);
        Picture.Save(world.DrawView(), renderer, options.Scale ?? 1, options.PicturePath);
    }
    else
    {
        Viewer.Run(window, renderer, show, pack, options.Scale ?? 3);
    }
    return 0;
}
catch (FormatException error)
{
    Console.Error.WriteLine($"{error.Message}\n\n{Options.Usage}");
    return 2;
}
catch (Exception error) when (error is IOException or InvalidDataException or KeyNotFoundException
    or InvalidOperationException or ArgumentException or UnauthorizedAccessException)
{
    Console.Error.WriteLine(error.Message);
    return 1;
}
catch (DllNotFoundException error)
{
    Console.Error.WriteLine($"The demo needs SDL2. {error.Message}");
    return 1;
}
