if(KINESPRITE_INSTALL AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run build ${PROJECT_BINARY_DIR})
    add_test(NAME subdirectory
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run source $<TARGET_FILE:kinesprite-cli>)
    set_tests_properties(installed subdirectory PROPERTIES LABELS install TIMEOUT 1200)
endif()
