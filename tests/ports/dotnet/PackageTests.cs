using System.Text.RegularExpressions;

namespace Kinesprite.Tests;

internal static class PackageTests
{
    internal static IEnumerable<string> FunctionsInHeader =>
        Matches(File.ReadAllText(Fixtures.Header), @"^KS_API [^(]*\b(ks_\w+)\(");

    public static void HasTheRuntimesVersion()
    {
        string version = KinespriteRuntime.Version.ToString();
        Expect.Equal(version, typeof(World).Assembly.GetName().Version?.ToString(3));
        Expect.That(File.Exists(Fixtures.InPackage($"kinesprite.{version}.nupkg")));
    }

    public static void HoldsItsDocsAndLicences()
    {
        foreach (string framework in new[] { "net8.0", "netstandard2.1" })
        {
            string docs = File.ReadAllText(Fixtures.InPackage($"lib/{framework}/Kinesprite.xml"));
            Expect.That(docs.Contains("World.Advance"));
        }
        Expect.That(File.Exists(Fixtures.InPackage("LICENSE")) && File.Exists(Fixtures.InPackage("LICENSE-zstd")));
    }

    public static void TheLinuxLibraryNeedsOnlyTheCLibrary()
    {
        string headers = Programs.OutputOf(
            "objdump", "-p", Fixtures.InPackage("runtimes/linux-x64/native/libkinesprite-runtime.so"));
        Expect.Same(["libc.so.6"], Matches(headers, @"NEEDED +(\S+)").Except(["libm.so.6", "ld-linux-x86-64.so.2"]));
    }

    public static void TheWindowsLibraryHasEveryFunctionAndNeedsOnlyWindows()
    {
        string headers = Programs.OutputOf(
            "x86_64-w64-mingw32-objdump", "-p", Fixtures.InPackage("runtimes/win-x64/native/kinesprite-runtime.dll"));
        Expect.That(headers.Contains("pei-x86-64"));
        Expect.Same(["KERNEL32.dll", "msvcrt.dll"], Matches(headers, @"DLL Name: (\S+)"));
        Expect.Same(FunctionsInHeader, Matches(headers, @"^\s+\[ *\d+\] (\w+)$"));
    }

    private static IEnumerable<string> Matches(string text, string pattern) =>
        Regex.Matches(text, pattern, RegexOptions.Multiline).Select(match => match.Groups[1].Value).Order();
}
