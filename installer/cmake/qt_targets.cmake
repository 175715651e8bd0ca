# Targets that use Qt. Each belongs to a tier (core, widgets or tests), which gives it its Qt
# modules and one shared precompiled header.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Concurrent Widgets OpenGLWidgets)
find_package(nlohmann_json 3 REQUIRED)
find_package(PkgConfig REQUIRED)

function(ks_define_tier tier)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;HEADERS;OPTIONS")
    add_library(ks_tier_${tier} INTERFACE)
    target_link_libraries(ks_tier_${tier} INTERFACE ${arg_LINK})
    target_include_directories(ks_tier_${tier} INTERFACE
        ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch_${tier}.cpp CONTENT "// Carries the precompiled header.")
    add_library(ks_pch_${tier} OBJECT ${PROJECT_BINARY_DIR}/pch_${tier}.cpp)
    target_link_libraries(ks_pch_${tier} PRIVATE ks_tier_${tier})
    target_precompile_headers(ks_pch_${tier} PRIVATE ${arg_HEADERS})
    ks_enable_warnings(ks_pch_${tier})
    target_compile_options(ks_pch_${tier} PRIVATE ${arg_OPTIONS})
    set_target_properties(ks_pch_${tier} PROPERTIES KS_TIER_OPTIONS "${arg_OPTIONS}")
endfunction()

function(ks_join_tier target tier)
    target_link_libraries(${target} PUBLIC ks_tier_${tier})
    target_precompile_headers(${target} REUSE_FROM ks_pch_${tier})
    # The header was compiled as position-independent code, which programs must match.
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    ks_enable_warnings(${target})
    get_target_property(options ks_pch_${tier} KS_TIER_OPTIONS)
    target_compile_options(${target} PRIVATE ${options})
endfunction()

# A static library of the current folder's files. MOC is for folders with Q_OBJECT classes.
function(ks_add_library target tier)
    cmake_parse_arguments(PARSE_ARGV 2 arg "MOC" "" "LINK")
    ks_folder_sources(sources)
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
    target_link_libraries(${target} PUBLIC ${arg_LINK})
    ks_join_tier(${target} ${tier})
endfunction()

# A program of the current folder's files.
function(ks_add_program target tier)
    cmake_parse_arguments(PARSE_ARGV 2 arg "MOC" "" "LINK")
    ks_folder_sources(sources)
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
    target_link_libraries(${target} PRIVATE ${arg_LINK})
    if(MINGW)
        target_link_libraries(${target} PRIVATE ks_start_up)
    endif()
    ks_join_tier(${target} ${tier})
endfunction()

set(KS_CORE_HEADERS
    <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <unordered_map>
    <variant> <vector> <QColor> <QCoreApplication> <QDir> <QFile> <QFileInfo> <QHash> <QImage>
    <QPainter> <QSet> <QString> <QStringList> <QTimer> <QTransform>)
set(KS_WIDGET_HEADERS ${KS_CORE_HEADERS}
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QFormLayout> <QLabel>
    <QLineEdit> <QMenu> <QMouseEvent> <QPainterPath> <QPushButton> <QSpinBox> <QToolBar>
    <QToolButton> <QWidget>)

ks_define_tier(core LINK Qt6::Core Qt6::Gui Qt6::Concurrent HEADERS ${KS_CORE_HEADERS})
ks_define_tier(widgets LINK ks_tier_core Qt6::Widgets Qt6::OpenGLWidgets
    HEADERS ${KS_WIDGET_HEADERS})

if(MINGW)
    add_library(ks_start_up OBJECT ${PROJECT_SOURCE_DIR}/installer/windows/start_up_windows.cpp)
    target_link_libraries(ks_start_up PRIVATE Qt6::Core)
endif()
