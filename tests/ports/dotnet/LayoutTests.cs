using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Kinesprite.Tests;

/// <summary>Has the C compilers of both systems check the assembly's types against kinesprite.h.</summary>
internal static partial class LayoutTests
{
    private const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    /// <summary>The public types that are laid out as C's, with C's names for their fields.</summary>
    private static readonly (Type Type, string Name, string[] Fields)[] PublicStructs =
    [
        (typeof(Vector2), "ks_point", ["x", "y"]),
        (typeof(Box), "ks_rect", ["left", "top", "right", "bottom"]),
        (typeof(Rgba), "ks_color", ["r", "g", "b", "a"]),
        (typeof(Vertex), "ks_vertex", ["x", "u", "color"]),
        (typeof(Quad), "ks_quad", ["corners[0]", "corners[1]", "corners[2]", "corners[3]"]),
        (typeof(QuadSource), "ks_quad_source", ["actor", "depth", "flash"]),
    ];

    private static readonly (string Type, string Prefix)[] Enums =
    [
        ("Result", "KS"),
        ("Kind", "KS_KIND"),
        ("AlphaMode", "KS_ALPHA"),
        ("WorldEventType", "KS_EVENT"),
        ("Passes", "KS_PASS"),
        ("BlendMode", "KS_BLEND"),
        ("PlayEntry", "KS_ENTRY"),
        ("PlayEnding", "KS_ENDING"),
        ("PlayMotion", "KS_MOTION"),
        ("Inheritance", "KS_INHERIT"),
    ];

    private static Type[] Types => typeof(World).Assembly.GetTypes();

    public static void StructsMatchTheHeader()
    {
        (Type Type, string Name, string[] Fields)[] structs =
        [
            .. PublicStructs,
            .. Types.Where(type => type.Name.StartsWith("ks_", StringComparison.Ordinal))
                .Select(type => (type, type.Name, type.GetFields().Select(field => field.Name).ToArray())),
        ];
        Expect.Same(NamesInHeader(StructName()), structs.Select(each => each.Name).Order());
        ExpectInC(structs.SelectMany(each => each.Type.GetFields(Fields)
            .Zip(each.Fields, (field, name) =>
                $"offsetof({each.Name}, {name}) == {Marshal.OffsetOf(each.Type, field.Name)}")
            .Append($"sizeof({each.Name}) == {Marshal.SizeOf(each.Type)}")));
    }

    public static void ConstantsMatchTheHeader()
    {
        (string Name, int Value)[] constants = [.. Enums.SelectMany(each => Types
            .Single(type => type.Name == each.Type).GetFields(BindingFlags.Public | BindingFlags.Static)
            .Where(field => field.Name != "None")
            .Select(field => (
                each.Prefix + Capital().Replace(field.Name, "_$0").ToUpperInvariant(),
                (int)field.GetRawConstantValue()!)))];
        Expect.Same([], NamesInHeader(Enumerator()).Except(constants.Select(constant => constant.Name)));
        var settings = new WorldSettings();
        ExpectInC(
        [
            .. constants.Select(constant => $"{constant.Name} == {constant.Value}"),
            $"KS_TICKS_PER_SECOND == {Ticks.PerSecond}",
            $"KS_ENDLESS == {Ticks.Endless.Count}",
            $"KS_LAYERS == {Actor.LayerCount}",
            $"ks_world_settings KS_WORLD_SETTINGS_INIT.max_actors == {settings.MaxActors}",
            $"ks_world_settings KS_WORLD_SETTINGS_INIT.max_events == {settings.MaxEvents}",
            $"ks_world_settings KS_WORLD_SETTINGS_INIT.max_pieces == {settings.MaxPieces}",
        ]);
    }

    public static void EveryFunctionIsImportedWithItsSignature()
    {
        MethodInfo[] imports = [.. Types.SelectMany(type => type.GetMethods())
            .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl))];
        Expect.Same(PackageTests.FunctionsInHeader, imports.Select(method => method.Name).Order());
        ExpectInC(
            imports.Select(method => $"passes<{string.Join(", ", TypesOf(method).Select(CodeOf))}>({method.Name})"),
            """
            template <class T> constexpr int code = std::is_floating_point_v<T> ? -int(sizeof(T)) : sizeof(T);
            template <> constexpr int code<void> = 0;
            template <int result, int... arguments, class Result, class... Arguments>
            constexpr bool passes(Result (*)(Arguments...)) {
                return code<Result> == result && ((code<Arguments> == arguments) && ...);
            }
            """);
    }

    private static IEnumerable<Type> TypesOf(MethodInfo method) =>
        method.GetParameters().Select(parameter => parameter.ParameterType).Prepend(method.ReturnType);

    /// <summary>The size of what is passed, which is negative for a floating-point number.</summary>
    private static int CodeOf(Type type) =>
        type == typeof(void) ? 0
        : !type.IsValueType ? nint.Size
        : type.IsEnum ? CodeOf(type.GetEnumUnderlyingType())
        : Marshal.SizeOf(type) * (type == typeof(float) || type == typeof(double) ? -1 : 1);

    private static IEnumerable<string> NamesInHeader(Regex pattern) =>
        pattern.Matches(File.ReadAllText(Fixtures.Header)).Select(match => match.Groups[1].Value).Order();

    private static void ExpectInC(IEnumerable<string> claims, string definitions = "")
    {
        string source = Fixtures.Named($"layout-{Environment.ProcessId}.cpp");
        File.WriteAllLines(
            source, ["#include <type_traits>", definitions, .. claims.Select(claim => $"static_assert({claim});")]);
        foreach (string compiler in new[] { "g++", "x86_64-w64-mingw32-g++-posix" })
        {
            Programs.OutputOf(compiler, "-std=c++20", "-fsyntax-only", "-include", Fixtures.Header, source);
        }
    }

    [GeneratedRegex(@"typedef struct (\w+) \{")]
    private static partial Regex StructName();

    [GeneratedRegex(@"(KS_\w+) = \d")]
    private static partial Regex Enumerator();

    [GeneratedRegex("[A-Z]")]
    private static partial Regex Capital();
}
