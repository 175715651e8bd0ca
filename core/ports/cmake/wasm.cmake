# Builds WebAssembly with Debian's clang and its WASI libraries.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
foreach(language C CXX)
    set(CMAKE_${language}_COMPILER_TARGET wasm32-wasi)
    # Every browser that has these instructions dates from 2023 or before.
    set(CMAKE_${language}_FLAGS_INIT "-msimd128 -mbulk-memory -mnontrapping-fptoint")
endforeach()
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
string(APPEND CMAKE_CXX_FLAGS_INIT " -fno-exceptions")
