# shellcheck shell=bash
# Finds the .NET 8 SDK, for the port's build and for its tests.

# Usage: use_dotnet_sdk PORT_FOLDER
# Puts the SDK on the PATH, quiet and offline, or fails if there is none.
use_dotnet_sdk() {
    export DOTNET_CLI_HOME=$1/home DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1
    export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK=1
    export DOTNET_GENERATE_ASPNET_CERTIFICATE=0 DOTNET_ADD_GLOBAL_TOOLS_TO_PATH=0
    # The SDK then needs neither ICU nor LTTng.
    export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_LTTNG=0
    # No build server outlives its build.
    export MSBUILDDISABLENODEREUSE=1 DOTNET_CLI_USE_MSBUILD_SERVER=0 UseSharedCompilation=false

    if [[ $(dotnet --list-sdks 2>/dev/null | grep -c '^8\.') == 0 ]]; then
        if [[ ! -x $1/sdk/lib/dotnet/dotnet ]]; then
            return 1
        fi
        export DOTNET_ROOT=$1/sdk/lib/dotnet
        PATH=$DOTNET_ROOT:$PATH
    fi
}
