ks_add_test(canvas GUI LINK ks_test_driver)

# Qt reads the display scale and the platform once, so each needs a run of its own.
foreach(setting QT_SCALE_FACTOR=1.5 QT_SCALE_FACTOR=2 QT_QPA_PLATFORM=offscreen)
    string(REGEX REPLACE ".*=" "canvas-pixels-" name ${setting})
    add_test(NAME ${name} COMMAND test-canvas --gtest_filter=*CanvasPixels*)
    set_tests_properties(${name} PROPERTIES LABELS gui TIMEOUT 1200 ENVIRONMENT ${setting})
endforeach()
