# The runtime gives the same bits everywhere only if each operation is rounded as it is written.
# These options undo whatever a game's own flags say about that.
include(CheckCXXSourceCompiles)

# The options for GCC and clang.
function(ks_gnu_maths_options out)
    # Traps and errno change no result, and the sampling loops cannot be vectorised with them.
    # Link-time optimisation would inline the runtime into code that has the game's flags.
    set(options -fno-fast-math -fno-trapping-math -fno-math-errno -ffp-contract=off -fno-lto)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        list(APPEND options -fno-single-precision-constant)
    elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        # Older versions warn when -fno-fast-math meets -ffp-contract=fast, and after -Ofast they
        # go on assuming that tiny numbers are flushed to zero.
        list(PREPEND options -ffp-contract=off)
        list(APPEND options -fdenormal-fp-math=ieee)
    endif()

    # CMAKE_SYSTEM_PROCESSOR does not always name the processor that the compiler builds for.
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    set(CMAKE_REQUIRED_QUIET ON)
    check_cxx_source_compiles("#if !defined(__i386__) && !defined(__x86_64__)\n#error\n#endif"
        KS_BUILDS_FOR_X86)
    if(KS_BUILDS_FOR_X86)
        # The x87 unit, which is the default for 32 bits, keeps extra digits between operations.
        list(APPEND options -msse2 -mfpmath=sse)
        if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
            # GCC 12's vectoriser fuses a multiplication and an addition despite -ffp-contract=off.
            list(APPEND options -mno-fma -mno-fma4 -mno-avx512f)
        endif()
    endif()

    if(KINESPRITE_PLAIN_MATHS)
        list(APPEND options -fno-tree-vectorize -fno-tree-slp-vectorize)
    endif()
    set(${out} ${options} PARENT_SCOPE)
endfunction()

function(ks_msvc_maths_options out)
    # Only a pragma turns contraction off in every version, and in spite of /fp:contract.
    set(header "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/no_contraction.h")
    file(CONFIGURE OUTPUT "${header}" CONTENT "#pragma fp_contract(off)\n")
    set(options /fp:precise "/FI${header}" /GL-)
    if(CMAKE_CXX_COMPILER_ARCHITECTURE_ID STREQUAL "X86")
        list(APPEND options /arch:SSE2)
    endif()
    set(${out} ${options} PARENT_SCOPE)
endfunction()

# Compiles these sources with exact arithmetic. The options go on the files, because CMake puts a
# file's options after all others, and never drops them as repeats of a game's.
function(ks_compile_exactly)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
        ks_msvc_maths_options(options)
    else()
        ks_gnu_maths_options(options)
        if(MSVC) # clang-cl
            list(TRANSFORM options PREPEND /clang:)
        endif()
    endif()
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS ${options})
endfunction()

# Linking with -Ofast, -ffast-math or -funsafe-math-optimizations adds crtfastmath.o, which makes
# the whole process flush tiny numbers to zero. Each is undone here, among the libraries, because
# those come last on the line.
function(ks_link_exactly library)
    if(NOT MSVC)
        target_link_libraries(${library} PRIVATE -O3 -fno-fast-math
            $<$<CXX_COMPILER_ID:GNU>:-fno-unsafe-math-optimizations>)
    endif()
endfunction()
