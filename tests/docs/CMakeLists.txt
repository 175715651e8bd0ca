# As a test this follows the tutorial, so that the manual cannot drift from the editor.
ks_add_test(screenshots GUI LINK ks_test_driver NEEDS kinesprite-cli)

# As a target it also keeps the pictures that it takes on the way.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    set(display ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1920x1200x24 -noreset")
endif()
add_custom_target(screenshots
    COMMAND ${CMAKE_COMMAND} -E env KINESPRITE_PICTURES=${PROJECT_SOURCE_DIR}/docs/images
        ${display} $<TARGET_FILE:test-screenshots>
    COMMENT "Taking the manual's pictures into docs/images"
    VERBATIM)
add_dependencies(screenshots test-screenshots)
