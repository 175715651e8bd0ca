if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME embedding COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_VERSION})
    set_tests_properties(embedding PROPERTIES LABELS install TIMEOUT 1200)
endif()
