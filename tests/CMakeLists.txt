find_package(GTest REQUIRED)

find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt defines two paths that differ in each folder, which would spoil the shared precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
# Tests spend their time in the product, so optimising them would only slow the build.
ks_define_tier(tests OPTIONS $<$<AND:$<CONFIG:Release,Sanitize>,$<CXX_COMPILER_ID:GNU,Clang>>:-O0>
    LINK ks_tier_widgets Qt6::Test GTest::gmock
    HEADERS ${KS_WIDGET_HEADERS} <QTemporaryDir> <QTest> <gmock/gmock.h> <gtest/gtest.h>)

# Builds the tests that need no display, which `ctest -L core` runs.
add_custom_target(core-tests)

# A test program, build/tests/bin/test-NAME, of the current folder's files. GUI tests need a display.
function(ks_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "GUI" "" "LINK;NEEDS")
    if(arg_GUI)
        set(label gui)
    else()
        set(label core)
    endif()
    ks_add_program(test-${name} tests LINK ks_test_main_${label} ks_test_support ${arg_LINK})
    set_target_properties(test-${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    if(NOT arg_GUI)
        add_dependencies(core-tests test-${name})
    endif()
    if(arg_NEEDS)
        add_dependencies(test-${name} ${arg_NEEDS})
    endif()
    add_test(NAME ${name} COMMAND test-${name})
    set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 1200)
endfunction()

if(CMAKE_CROSSCOMPILING)
    # The others need tools or libraries that only the building system has.
    foreach(folder app/cli docs fuzz/replay fuzz/targets jobs released resources)
        add_subdirectory(${folder})
    endforeach()
    foreach(folder core support widgets)
        ks_add_subdirectories(${folder})
    endforeach()
else()
    ks_add_subdirectories(.)
    add_dependencies(programs kinesprite-bench kinesprite-window-bench)
endif()
