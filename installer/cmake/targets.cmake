# What every target of the project shares, with or without Qt.

if(KINESPRITE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined $<$<CXX_COMPILER_ID:Clang>:-fsanitize=fuzzer-no-link>)
    add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
    add_compile_definitions(KS_SANITIZED _GLIBCXX_ASSERTIONS)
endif()

if(MINGW)
    # Unity files have more sections than the plain format holds. The stack is as large as on Linux.
    add_compile_options(-Wa,-mbig-obj)
    add_link_options(LINKER:--stack,8388608)
endif()

function(ks_enable_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${KINESPRITE_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
            $<$<BOOL:${KINESPRITE_WERROR}>:-Werror>)
    endif()
endfunction()

# Lists the C++ files in and below the current folder. NAME_windows.cpp is for Windows alone, and
# NAME_posix.cpp for every other system.
function(ks_folder_sources out)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h *.qrc)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
        # This keeps the macros of windows.h from the other files.
        set(own ${sources})
        list(FILTER own INCLUDE REGEX "_windows\\.cpp$")
        set_source_files_properties(${own} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# Adds the nearest folders below `parent` that have a CMakeLists.txt.
function(ks_add_subdirectories parent)
    file(GLOB entries CONFIGURE_DEPENDS ${parent}/*)
    foreach(entry ${entries})
        if(EXISTS ${entry}/CMakeLists.txt)
            add_subdirectory(${entry})
        elseif(IS_DIRECTORY ${entry})
            ks_add_subdirectories(${entry})
        endif()
    endforeach()
endfunction()

# For loops over pixels: vectorised in a release, and still usable in an unoptimised build.
function(ks_always_optimise)
    if(NOT MSVC AND NOT KINESPRITE_SANITIZE)
        set_source_files_properties(${ARGN} PROPERTIES
            COMPILE_OPTIONS $<IF:$<CONFIG:Release>,-O3,-O2> SKIP_PRECOMPILE_HEADERS ON)
    endif()
endfunction()
