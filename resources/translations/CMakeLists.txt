# The editor's languages, built in as ":/translations/CODE.qm". They are each CODE.ts in this
# folder, and two that are made from the sources: English's singulars and a pseudo-language.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(qt_programs ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
find_program(KS_LUPDATE lupdate HINTS ${qt_programs} REQUIRED)
find_program(KS_LRELEASE lrelease HINTS ${qt_programs} REQUIRED)

set(source_folders ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/widgets)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/core/*.h
    ${PROJECT_SOURCE_DIR}/widgets/*.cpp ${PROJECT_SOURCE_DIR}/widgets/*.h)
set(lupdate ${KS_LUPDATE} -silent -locations none -no-obsolete -extensions cpp,h
    -I ${PROJECT_SOURCE_DIR}/core -I ${PROJECT_SOURCE_DIR} ${source_folders})

set(here ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT texts.ts lupdate.log
    COMMAND ${CMAKE_COMMAND} -E rm -f texts.ts
    COMMAND ${lupdate} -ts texts.ts 2> lupdate.log
    DEPENDS ${sources} COMMENT "Gathering the texts to translate")
add_custom_command(OUTPUT en.ts pseudo.ts
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/derive.py texts.ts en.ts pseudo.ts
    DEPENDS derive.py ${here}/texts.ts)

file(GLOB translated CONFIGURE_DEPENDS *.ts)
foreach(language ${here}/en.ts ${here}/pseudo.ts ${translated})
    cmake_path(GET language STEM code)
    add_custom_command(OUTPUT ${code}.qm
        COMMAND ${KS_LRELEASE} -silent -nounfinished ${language} -qm ${code}.qm DEPENDS ${language})
    list(APPEND compiled ${here}/${code}.qm)
endforeach()
add_library(ks_translations STATIC ${PROJECT_BINARY_DIR}/pch_core.cpp)
target_link_libraries(ks_translations PUBLIC Qt6::Core)
qt_add_resources(ks_translations translations PREFIX /translations BASE ${here} FILES ${compiled})

# Brings the translators' files up to date with the sources.
add_custom_target(translations COMMAND ${lupdate} -ts ${here}/template.ts ${translated})
