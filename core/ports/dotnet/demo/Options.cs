using System.Drawing;
using System.Globalization;

namespace Kinesprite.Demo;

/// <summary>What the command line asks for.</summary>
internal sealed record Options(string PackPath, string Name)
{
    public const string Usage = """
        Usage: Demo PACK NAME [OPTION VALUE]...
        Plays a clip, an animation or a character in a window, and prints its events.
        The arrow keys turn it and set all inputs to 100, and 1 to 9 fire the triggers.

          --scale N            Enlarges it. The default is 3 in the window, and 1 in a picture.
          --background COLOUR  Such as '#203040' or white.
          --facing DEGREES     Turns it, clockwise from the right.
          --wear SKIN          Puts a skin on. It can be given several times.
          --save FILE.bmp      Saves a picture instead of opening the window.
          --at SECONDS         The moment of that picture.
        """;

    public float? Scale { get; private init; }
    public Color Background { get; private init; } = Color.FromArgb(0x50, 0x68, 0x88);
    public float Facing { get; private init; }
    public IReadOnlyList<string> Skins { get; private init; } = [];
    public string? PicturePath { get; private init; }
    public Ticks Time { get; private init; }

    public static Options Parse(string[] words)
    {
        if (words.Length < 2 || words.Length % 2 != 0)
        {
            throw new FormatException("Give a pack, a name, and a value for each option.");
        }
        return words.Chunk(2).Skip(1).Aggregate(
            new Options(words[0], words[1]), (options, pair) => options.With(pair[0], pair[1]));
    }

    private Options With(string option, string value) => option switch
    {
        "--scale" => Number(value) is >= 0.01 and <= 64 and double scale
            ? this with { Scale = (float)scale }
            : throw new FormatException("The scale must be from 0.01 to 64."),
        "--background" => this with { Background = ColorTranslator.FromHtml(value) },
        "--facing" => this with { Facing = (float)Number(value) },
        "--wear" => this with { Skins = [.. Skins, value] },
        "--save" => this with { PicturePath = value },
        "--at" => this with { Time = Ticks.FromSeconds(Number(value)) },
        _ => throw new FormatException($"There is no option {option}."),
    };

    private static double Number(string text) => double.Parse(text, CultureInfo.InvariantCulture);
}
