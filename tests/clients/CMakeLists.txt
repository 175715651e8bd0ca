# These need chromium, godot3-server, and `npm ci` in this folder. Without the last they are skipped.
find_program(KINESPRITE_NODE node)
if(KINESPRITE_NODE)
    foreach(name browsers godot occupancy)
        add_test(NAME clients-${name} COMMAND ${KINESPRITE_NODE} run.js ./${name}.test.js
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(clients-${name} PROPERTIES LABELS clients TIMEOUT 1200
            SKIP_RETURN_CODE 77 ENVIRONMENT KINESPRITE_CLI=$<TARGET_FILE:kinesprite-cli>)
    endforeach()
endif()
