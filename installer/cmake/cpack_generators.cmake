# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_COMPONENTS_ALL editor runtime)
    return()
endif()

# The other packages are one tree. The bundle comes last, because it looks at the programs there.
set(components editor runtime bundle)
if(CPACK_GENERATOR STREQUAL "DragNDrop")
    list(REMOVE_ITEM components runtime)
endif()
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "")
foreach(component ${components})
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS "${build}" Kinesprite ${component} /)
endforeach()
