# The component "editor": both programs with their samples, manual, desktop files and Godot add-on.
# The component "bundle" adds Qt, for packages that cannot depend on the system's.

set(resources ${PROJECT_SOURCE_DIR}/resources)
set(data_dir ${CMAKE_INSTALL_DATADIR}/kinesprite)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/kinesprite)
set(cli_dir ${CMAKE_INSTALL_BINDIR})
if(WIN32)
    set(data_dir .)
    set(doc_dir manual)
elseif(APPLE)
    set(data_dir Kinesprite.app/Contents/Resources)
    set(doc_dir ${data_dir})
    set(cli_dir Kinesprite.app/Contents/MacOS)
    set_target_properties(kinesprite PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/macos/Info.plist.in
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
        OUTPUT_NAME Kinesprite)
endif()

install(TARGETS kinesprite RUNTIME COMPONENT editor BUNDLE DESTINATION . COMPONENT editor)
install(TARGETS kinesprite-cli RUNTIME DESTINATION ${cli_dir} COMPONENT editor)
install(DIRECTORY ${resources}/samples DESTINATION ${data_dir} COMPONENT editor
    PATTERN covers EXCLUDE PATTERN presets EXCLUDE PATTERN *.bak EXCLUDE)
# installer/ports builds the add-on, perhaps after this is configured, or not at all.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/ports/godot/addons/kinesprite OPTIONAL
    DESTINATION ${data_dir}/godot/addons COMPONENT editor)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_dir} COMPONENT editor)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
    DESTINATION ${doc_dir} COMPONENT editor)

if(WIN32)
    # installer/windows/build adds Qt and the notices.
    return()
elseif(APPLE)
    set(others "ADDITIONAL_EXECUTABLES ${cli_dir}/kinesprite-cli")
    qt_generate_deploy_script(TARGET kinesprite FILENAME_VARIABLE deploy_script
        CONTENT "qt_deploy_runtime_dependencies(EXECUTABLE Kinesprite.app ${others} GENERATE_QT_CONF)")
    install(SCRIPT ${deploy_script} COMPONENT bundle)
    return()
endif()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${doc_dir} COMPONENT editor)
install(FILES linux/kinesprite.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
    COMPONENT editor)
install(FILES linux/kinesprite.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages
    COMPONENT editor)
install(FILES linux/org.kinesprite.Kinesprite.metainfo.xml
    DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT editor)
install(FILES ${resources}/icons/kinesprite.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT editor)

# These libraries are headers only, so every build of the programs contains them.
foreach(package nlohmann-json3-dev libcli11-dev libstb-dev)
    install(FILES /usr/share/doc/${package}/copyright OPTIONAL
        RENAME ${package}.txt DESTINATION ${doc_dir}/licences COMPONENT editor)
endforeach()

install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/linux/bundle-qt\" \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\"
        \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}\")"
    COMPONENT bundle EXCLUDE_FROM_ALL)
