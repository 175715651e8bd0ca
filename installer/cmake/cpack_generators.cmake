# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_COMPONENTS_ALL editor runtime)
else()
    # The bundle comes last, because it looks at the installed programs.
    set(CPACK_COMPONENTS_ALL editor runtime bundle)
    if(CPACK_GENERATOR STREQUAL "DragNDrop")
        list(REMOVE_ITEM CPACK_COMPONENTS_ALL runtime)
    endif()
    set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
    set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
    set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
endif()
