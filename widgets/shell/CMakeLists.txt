ks_add_library(ks_widgets_shell widgets MOC LINK
    ks_widgets_canvas
    ks_widgets_common
    ks_widgets_contact
    ks_widgets_events
    ks_widgets_export
    ks_widgets_history
    ks_widgets_inspector
    ks_widgets_library
    ks_widgets_presets
    ks_widgets_problems
    ks_widgets_review
    ks_widgets_sheet
    ks_widgets_skins
    ks_widgets_timeline
    ks_widgets_welcome
    ks_manual)

# The manual that Help shows. It is a target of its own, like the other built-in files, because
# generated sources cannot share the precompiled header.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png ${PROJECT_SOURCE_DIR}/docs/*.gif)
add_library(ks_manual STATIC ${PROJECT_BINARY_DIR}/pch_core.cpp)
target_link_libraries(ks_manual PUBLIC Qt6::Core)
qt_add_resources(ks_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})
