ks_add_test(released LINK ks_project ks_test_meddler ks_test_sequel
    NEEDS kinesprite-cli ks_runtime_shared)
target_compile_definitions(test-released PRIVATE KS_VERSION="${PROJECT_VERSION}")

if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    add_test(NAME released-symbols COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM}
        -DLIBRARY=$<TARGET_FILE:ks_runtime_shared> -P ${CMAKE_CURRENT_SOURCE_DIR}/symbols_test.cmake)
    add_test(NAME released-soname COMMAND ${CMAKE_COMMAND} -DOBJDUMP=${CMAKE_OBJDUMP}
        -DFOLDER=$<TARGET_FILE_DIR:ks_runtime_shared>
        -P ${CMAKE_CURRENT_SOURCE_DIR}/soname_test.cmake)
    set_tests_properties(released-symbols released-soname PROPERTIES LABELS core)
endif()

if(KINESPRITE_INSTALL)
    add_test(NAME released-package COMMAND ${CMAKE_COMMAND}
        -DVERSION_FILE=${PROJECT_BINARY_DIR}/installer/KinespriteConfigVersion.cmake
        -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/package
        -P ${CMAKE_CURRENT_SOURCE_DIR}/package_test.cmake)
    set_tests_properties(released-package PROPERTIES LABELS core)
endif()

# Python cannot load a library that was built with the sanitizers.
find_package(Python3 3.10 COMPONENTS Interpreter)
if(Python3_FOUND AND UNIX AND NOT KINESPRITE_SANITIZE)
    add_test(NAME released-pixels COMMAND Python3::Interpreter -B
        ${CMAKE_CURRENT_SOURCE_DIR}/pixels_test.py
        $<TARGET_FILE:ks_runtime_shared> ${KINESPRITE_ZSTD_LIBRARY})
    set_tests_properties(released-pixels PROPERTIES LABELS core)
endif()
