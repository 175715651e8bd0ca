# The runtime needs nothing outside this folder, so a game may copy it and give it any name.
cmake_minimum_required(VERSION 3.22)
string(COMPARE EQUAL "${PROJECT_NAME}" Kinesprite in_repository)
project(KinespriteRuntime LANGUAGES CXX)

option(KINESPRITE_PLAIN_MATHS "Build the runtime with no intrinsics and no vectorised loops" OFF)
option(KINESPRITE_ONE_FILE "Compile the runtime as one file, which is quicker from nothing" OFF)

include(cmake/exact_maths.cmake)
include(cmake/KinespriteAddPack.cmake)
include(cmake/sources.cmake)
include(cmake/version.cmake)
include(cmake/zstd.cmake)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Within this folder, these replace a game's settings.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INCLUDE_CURRENT_DIR OFF)

string(REPLACE . ";" version_parts ${KINESPRITE_VERSION})
list(POP_FRONT version_parts major minor patch)
math(EXPR version_number "10000 * ${major} + 100 * ${minor} + ${patch}")

ks_find_zstd(zstd)
ks_runtime_sources(sources)
if(in_repository)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH private_headers)
else()
    ks_forward_headers(private_headers ${sources})
endif()
if(KINESPRITE_ONE_FILE)
    ks_join_sources(sources ${sources})
endif()
ks_compile_exactly(${sources})
set(plain_maths $<$<BOOL:${KINESPRITE_PLAIN_MATHS}>:KS_PLAIN_MATHS>)

function(ks_add_runtime_objects target)
    add_library(${target} OBJECT ${sources})
    target_include_directories(${target} BEFORE PRIVATE include "${private_headers}")
    target_include_directories(${target} PRIVATE ${KINESPRITE_ZSTD_INCLUDE_DIR})
    target_link_libraries(${target} PRIVATE ${zstd})
    target_compile_definitions(${target} PRIVATE KS_VERSION_NUMBER=${version_number} ${plain_maths})
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD OFF CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    if(in_repository)
        ks_enable_warnings(${target})
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /utf-8)
    else()
        # The sampling loops need -O3 to be vectorised.
        target_compile_options(${target} PRIVATE
            $<$<NOT:$<OR:$<CONFIG:Debug>,$<BOOL:${KINESPRITE_SANITIZE}>>>:-O3>
            -fno-exceptions $<$<NOT:$<BOOL:${KINESPRITE_SANITIZE}>>:-fno-rtti>)
    endif()
endfunction()

ks_add_runtime_objects(ks_runtime_objects)
set(shared_objects ks_runtime_objects)
if(WIN32)
    # A game that linked objects with dllexport would export the runtime's functions itself.
    set(shared_objects ks_runtime_dll_objects)
    ks_add_runtime_objects(${shared_objects})
    target_compile_definitions(${shared_objects} PRIVATE KS_BUILDING_SHARED)
endif()

# What games link: Kinesprite::runtime is the shared library.
add_library(ks_runtime_shared SHARED $<TARGET_OBJECTS:${shared_objects}>)
add_library(ks_runtime_static STATIC $<TARGET_OBJECTS:ks_runtime_objects>)
add_library(Kinesprite::runtime ALIAS ks_runtime_shared)
add_library(Kinesprite::runtime_static ALIAS ks_runtime_static)
foreach(library ks_runtime_shared ks_runtime_static)
    target_include_directories(${library} INTERFACE
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME kinesprite)
endforeach()
# A game that was linked against any release runs with every later one, so the soname never changes.
set_target_properties(ks_runtime_shared PROPERTIES
    EXPORT_NAME runtime VERSION ${KINESPRITE_VERSION} SOVERSION 1)
set_target_properties(ks_runtime_static PROPERTIES EXPORT_NAME runtime_static)
target_link_libraries(ks_runtime_shared PRIVATE $<BUILD_INTERFACE:${zstd}>)
target_link_libraries(ks_runtime_static INTERFACE
    $<BUILD_INTERFACE:${zstd}> $<INSTALL_INTERFACE:zstd>)
ks_link_exactly(ks_runtime_shared)

if(WIN32)
    # Otherwise these two and the editor would write the same .lib and .pdb files.
    set_target_properties(ks_runtime_shared PROPERTIES OUTPUT_NAME kinesprite-runtime)
    set_target_properties(ks_runtime_static PROPERTIES OUTPUT_NAME kinesprite-runtime-static)
    if(MINGW)
        # A game then has this one DLL to ship, whichever compiler builds it.
        target_link_options(ks_runtime_shared PRIVATE -static)
    endif()
elseif(APPLE)
    target_link_options(ks_runtime_shared PRIVATE "LINKER:-exported_symbol,_ks_*")
else()
    # Hidden visibility alone still exports the standard library's templates.
    target_link_options(ks_runtime_shared PRIVATE
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

# The runtime with its private headers, for the layers above it.
add_library(ks_runtime INTERFACE)
target_include_directories(ks_runtime INTERFACE
    include "${private_headers}" ${KINESPRITE_ZSTD_INCLUDE_DIR})
target_compile_definitions(ks_runtime INTERFACE ${plain_maths})
target_link_libraries(ks_runtime INTERFACE ks_runtime_static)
