find_path(KINESPRITE_ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(KINESPRITE_ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)

ks_folder_sources(sources)
add_library(ks_runtime_objects OBJECT ${sources})
target_include_directories(ks_runtime_objects PRIVATE
    include ${PROJECT_SOURCE_DIR}/core ${KINESPRITE_ZSTD_INCLUDE_DIR})
target_compile_definitions(ks_runtime_objects PRIVATE KS_BUILDING_SHARED)
set_target_properties(ks_runtime_objects PROPERTIES
    UNITY_BUILD OFF CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
ks_enable_warnings(ks_runtime_objects)
if(NOT MSVC)
    # The sampling loops need -O3 and these promises to be vectorised. Rounding by adding and
    # taking away a large number needs exact arithmetic, whatever a game's own flags are.
    target_compile_options(ks_runtime_objects PRIVATE
        -fno-fast-math -fno-trapping-math -fno-math-errno -ffp-contract=off
        $<$<NOT:$<OR:$<CONFIG:Debug>,$<BOOL:${KINESPRITE_SANITIZE}>>>:-O3>
        -fno-exceptions $<$<NOT:$<BOOL:${KINESPRITE_SANITIZE}>>:-fno-rtti>)
endif()

# What games link: Kinesprite::runtime is the shared library.
add_library(ks_runtime_shared SHARED $<TARGET_OBJECTS:ks_runtime_objects>)
add_library(ks_runtime_static STATIC $<TARGET_OBJECTS:ks_runtime_objects>)
add_library(Kinesprite::runtime ALIAS ks_runtime_shared)
add_library(Kinesprite::runtime_static ALIAS ks_runtime_static)
foreach(library ks_runtime_shared ks_runtime_static)
    target_include_directories(${library} INTERFACE
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME kinesprite)
endforeach()
set_target_properties(ks_runtime_shared PROPERTIES
    EXPORT_NAME runtime VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(ks_runtime_static PROPERTIES EXPORT_NAME runtime_static)
target_link_libraries(ks_runtime_shared PRIVATE ${KINESPRITE_ZSTD_LIBRARY})
target_link_libraries(ks_runtime_static INTERFACE
    $<BUILD_INTERFACE:${KINESPRITE_ZSTD_LIBRARY}> $<INSTALL_INTERFACE:zstd>)

if(WIN32)
    # Otherwise these two and the editor would write the same .lib and .pdb files.
    set_target_properties(ks_runtime_shared PROPERTIES OUTPUT_NAME kinesprite-runtime)
    set_target_properties(ks_runtime_static PROPERTIES OUTPUT_NAME kinesprite-runtime-static)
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
    include ${PROJECT_SOURCE_DIR}/core ${KINESPRITE_ZSTD_INCLUDE_DIR})
target_link_libraries(ks_runtime INTERFACE ks_runtime_static)
