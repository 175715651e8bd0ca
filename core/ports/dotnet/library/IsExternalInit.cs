// Records need this type, which .NET Standard lacks. Forwarding it lets a library that was built
// against our .NET Standard assembly run with our .NET one.
#if NET
[assembly: System.Runtime.CompilerServices.TypeForwardedTo(
    typeof(System.Runtime.CompilerServices.IsExternalInit))]
#else
namespace System.Runtime.CompilerServices;

internal static class IsExternalInit;
#endif
