namespace Kinesprite;

/// <summary>Facts about the native library that plays packs.</summary>
public static class KinespriteRuntime
{
    /// <summary>The version of the library that is running.</summary>
    public static Version Version
    {
        get
        {
            int number = ks_version();
            return new Version(number / 10000, number / 100 % 100, number % 100);
        }
    }
}
