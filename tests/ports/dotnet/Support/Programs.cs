using System.Diagnostics;

namespace Kinesprite.Tests;

internal static class Programs
{
    public static Process Start(string program, params string[] arguments) => Process.Start(
        new ProcessStartInfo(program, arguments) { RedirectStandardOutput = true, RedirectStandardError = true })!;

    public static (int ExitCode, string Output, string Errors) Run(string program, params string[] arguments)
    {
        using Process process = Start(program, arguments);
        Task<string> errors = process.StandardError.ReadToEndAsync();
        string output = process.StandardOutput.ReadToEnd();
        process.WaitForExit();
        return (process.ExitCode, output, errors.Result);
    }

    public static string OutputOf(string program, params string[] arguments)
    {
        (int exitCode, string output, string errors) = Run(program, arguments);
        Expect.That(exitCode == 0, $"{program} succeeds, but it said: {errors}");
        return output;
    }

    public static string Cli(params string[] arguments) =>
        OutputOf(Fixtures.InCheckout("build/bin/kinesprite-cli"), arguments);
}
