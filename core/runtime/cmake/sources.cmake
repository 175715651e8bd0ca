# Lists the runtime's C++ files, relative to its folder.
function(ks_runtime_sources out)
    string(REGEX REPLACE "[][*?]" "[\\0]" folder "${CMAKE_CURRENT_SOURCE_DIR}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
        "${folder}/*.cpp" "${folder}/*.h")
    # These belong to any build folder that was made inside the runtime's.
    list(FILTER sources EXCLUDE REGEX "(^|/)CMakeFiles/")
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# The sources include each other as "runtime/...", but a game's copy may have any name. This makes
# an include folder whose one-line headers lead to the real ones among the files given.
function(ks_forward_headers out)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/forwarding")
    list(FILTER ARGN INCLUDE REGEX "\\.h$")
    foreach(header ${ARGN})
        file(CONFIGURE OUTPUT "${folder}/runtime/${header}" @ONLY
            CONTENT "#include \"@CMAKE_CURRENT_SOURCE_DIR@/@header@\"\n")
    endforeach()
    set(${out} "${folder}" PARENT_SCOPE)
endfunction()

# Makes one file that includes the C++ files among those given. CMake's unity build cannot do this,
# because it leaves out files that have options of their own.
function(ks_join_sources out)
    set(joined "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/runtime.cpp")
    list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
    set(includes "")
    foreach(source ${ARGN})
        string(APPEND includes "#include \"@CMAKE_CURRENT_SOURCE_DIR@/${source}\"\n")
    endforeach()
    file(CONFIGURE OUTPUT "${joined}" @ONLY CONTENT "${includes}")
    set(${out} "${joined}" PARENT_SCOPE)
endfunction()
