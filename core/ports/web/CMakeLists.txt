# The runtime as one WebAssembly module, which exports each function of the public header.
cmake_path(SET runtime NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../runtime)
set(header ${runtime}/include/kinesprite/kinesprite.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "\nKS_API [^(]+" functions "${declarations}")
list(TRANSFORM functions REPLACE ".* " "")
list(APPEND functions malloc free __stack_pointer)
list(TRANSFORM functions PREPEND LINKER:--export=)

# The package must be small, so only the code that runs for each sprite is compiled for speed.
# WebAssembly has no fused multiply-add, so link-time optimisation changes no result here.
file(GLOB_RECURSE small_sources ${runtime}/*.cpp)
set(fast_sources ${runtime}/draw/culling.cpp ${runtime}/draw/painter.cpp ${runtime}/draw/poser.cpp)
list(REMOVE_ITEM small_sources ${fast_sources})
set_property(SOURCE ${fast_sources} TARGET_DIRECTORY ks_runtime_objects
    APPEND PROPERTY COMPILE_OPTIONS -O2 -fno-pic)
set_property(SOURCE ${small_sources} TARGET_DIRECTORY ks_runtime_objects
    APPEND PROPERTY COMPILE_OPTIONS -Oz -flto -fno-pic)
target_compile_options(zstd_decoder PRIVATE -Oz -flto -fno-pic)
target_compile_definitions(zstd_decoder PRIVATE
    HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT ZSTD_NO_INLINE
    ZSTD_STRIP_ERROR_STRINGS ZSTD_NO_INTRINSICS)

add_executable(kinesprite_wasm native/failures.cpp native/flashes.cpp)
set_target_properties(kinesprite_wasm PROPERTIES OUTPUT_NAME kinesprite SUFFIX .wasm)
ks_enable_warnings(kinesprite_wasm)
target_link_libraries(kinesprite_wasm PRIVATE Kinesprite::runtime_static)
# The stack is as large as on Linux. Pages that are never touched take no memory.
math(EXPR stack_size "8 << 20")
math(EXPR most_memory "4 << 30")
# -O0 only keeps clang from running wasm-opt itself.
target_link_options(kinesprite_wasm PRIVATE -flto -O0 -mexec-model=reactor ${functions}
    LINKER:--stack-first,-z,stack-size=${stack_size},--max-memory=${most_memory}
    LINKER:--compress-relocations,--lto-O1)
# Inlining large functions would swell the recursive ones, until a deep pack overflowed the
# JavaScript engine's own stack.
add_custom_command(TARGET kinesprite_wasm POST_BUILD VERBATIM
    COMMAND wasm-opt -Oz --one-caller-inline-max-function-size 40 --enable-simd --enable-bulk-memory
        --enable-nontrapping-float-to-int --enable-sign-ext --enable-mutable-globals
        kinesprite.wasm -o kinesprite.wasm)
