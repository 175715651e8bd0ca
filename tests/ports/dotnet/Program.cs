// Usage: Tests FRAMEWORK. Runs every public method of each class whose name ends in Tests, on the
// package's assembly for that framework. The SDK holds no test framework, and builds are offline.
using System.Reflection;
using System.Runtime.Versioning;
using Kinesprite;
using Kinesprite.Tests;

string? framework = typeof(World).Assembly.GetCustomAttribute<TargetFrameworkAttribute>()?.FrameworkName;
Expect.Equal(args[0], framework);

MethodInfo[] tests = [.. typeof(Expect).Assembly.GetTypes()
    .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
    .Where(type => type != typeof(DemoTests) || Fixtures.Demo != null)
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))];
int failures = 0;
foreach (MethodInfo test in tests)
{
    try
    {
        test.CreateDelegate<Action>()();
    }
    catch (Exception error)
    {
        Console.WriteLine($"FAILED: {test.DeclaringType?.Name}.{test.Name}: {error}");
        ++failures;
    }
}
Console.WriteLine($"{tests.Length - failures} of {tests.Length} tests passed on {framework}");
return failures == 0 && tests.Length > 0 ? 0 : 1;
