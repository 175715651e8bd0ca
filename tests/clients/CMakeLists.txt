# run.js skips a test if its program, or `npm ci` in this folder, is missing.
find_program(KINESPRITE_NODE node)
if(NOT KINESPRITE_NODE)
    return()
endif()

function(ks_add_client_test name)
    add_test(NAME clients-${name} COMMAND ${KINESPRITE_NODE} run.js ./${name}.test.js ${ARGN}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(clients-${name} PROPERTIES LABELS clients TIMEOUT 1200
        SKIP_RETURN_CODE 77 ENVIRONMENT KINESPRITE_CLI=$<TARGET_FILE:kinesprite-cli>)
endfunction()

ks_add_client_test(browsers /usr/bin/chromium)
ks_add_client_test(godot godot3-server)
ks_add_client_test(occupancy)
