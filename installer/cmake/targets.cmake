# What every target of the project shares, with or without Qt.

function(ks_enable_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${KINESPRITE_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
            $<$<BOOL:${KINESPRITE_WERROR}>:-Werror>)
    endif()
endfunction()

# Lists the C++ files in and below the current folder.
function(ks_folder_sources out)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h *.qrc)
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# Adds every folder inside `parent` that has a CMakeLists.txt.
function(ks_add_subdirectories parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list ${lists})
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# Keeps loops over pixels or actors usable in unoptimised builds.
function(ks_always_optimise)
    if(NOT MSVC AND NOT CMAKE_BUILD_TYPE MATCHES "Rel")
        set_source_files_properties(${ARGN} PROPERTIES
            COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
    endif()
endfunction()
