#include "widgets/shell/layout/workspace.h"

#include "widgets/common/context/commands.h"
#include "widgets/events/event_log_panel.h"
#include "widgets/history/history_panel.h"
#include "widgets/inspector/inspector_panel.h"
#include "widgets/library/library_panel.h"
#include "widgets/presets/presets_panel.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/shell/layout/centre_views.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/timeline_panel.h"

#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace ks {
namespace {

constexpr int kLibraryWidth = 210;
constexpr int kInspectorWidth = 280;
constexpr int kTimelineHeight = 280;
constexpr int kCentreSize = 400;

QString layoutKey(const QObject& part) {
    return "layout/" + part.objectName();
}

/// `stretched` is the one of the two that takes the window's spare room.
QSplitter* makeSplitter(const QString& name, Qt::Orientation orientation, QWidget* first,
                        QWidget* second, int stretched) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(stretched, 1);
    return splitter;
}

} // namespace

Workspace::Workspace(EditorContext& context) : m_context(context) {
    auto* centre = new CentreViews(context);
    m_left = makeArea("leftArea", tr("Left Panel"), "F9");
    m_bottom = makeArea("bottomArea", tr("Bottom Panel"), "F10");
    m_right = makeArea("rightArea", tr("Right Panel"), "F11");
    addPanels();
    context.commands().add({.id = "view.resetLayout",
                            .text = tr("Reset Layout"),
                            .menu = Menu::View,
                            .group = 92,
                            .submenu = tr("&Panels")},
                           this, [this] { resetLayout(); });

    m_upperRow = makeSplitter("upperRow", Qt::Horizontal, m_left.tabs, centre, 1);
    m_rows = makeSplitter("rows", Qt::Vertical, m_upperRow, m_bottom.tabs, 0);
    m_columns = makeSplitter("columns", Qt::Horizontal, m_rows, m_right.tabs, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_columns);
    resetLayout();
    restoreLayout();
}

void Workspace::saveLayout() const {
    QSettings settings;
    for (const QSplitter* splitter : {m_columns, m_rows, m_upperRow}) {
        settings.setValue(layoutKey(*splitter), splitter->saveState());
    }
    for (const Area& area : {m_left, m_right, m_bottom}) {
        settings.setValue(layoutKey(*area.tabs), area.shown->isChecked());
    }
}

Workspace::Area Workspace::makeArea(const QString& name, const QString& title,
                                    const QString& shortcut) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->setDocumentMode(true);
    tabs->setUsesScrollButtons(false);
    tabs->tabBar()->setAccessibleName(title);
    tabs->tabBar()->setDrawBase(false);
    tabs->tabBar()->setAcceptDrops(true);
    tabs->tabBar()->setChangeCurrentOnDrag(true);
    const CommandSpec spec{.id = "view." + name,
                           .text = title,
                           .menu = Menu::View,
                           .group = 90,
                           .shortcut = shortcut,
                           .submenu = tr("&Panels")};
    return {tabs,
            m_context.commands().addToggle(spec, this, [tabs](bool on) { tabs->setVisible(on); })};
}

void Workspace::addPanel(const Area& area, QWidget* panel, const QString& name,
                         const QString& title, const QString& icon,
                         std::optional<EditorContext::View> view) {
    panel->setObjectName(name + "Panel");
    panel->setAccessibleName(title);
    area.tabs->addTab(panel, themedIcon(icon), title);
    const auto show = [area, panel] {
        area.shown->setChecked(true);
        area.tabs->setCurrentWidget(panel);
    };
    m_context.commands().add({.id = "view." + name,
                              .text = title,
                              .menu = Menu::View,
                              .group = 91,
                              .icon = icon,
                              .submenu = tr("&Panels")},
                             this, show);
    connect(&m_context, &EditorContext::revealRequested, this,
            [view, show](EditorContext::View wanted) {
                if (wanted == view) {
                    show();
                }
            });
}

void Workspace::addPanels() {
    using View = EditorContext::View;
    auto* problems = new ProblemsPanel(m_context);
    auto* library = new LibraryPanel(m_context);
    addPanel(m_left, library, "library", tr("Library"), "library", View::Library);
    m_left.tabs->setCornerWidget(library->filterField());
    addPanel(m_right, new InspectorPanel(m_context), "inspector", tr("Inspector"), "settings",
             View::Inspector);
    addPanel(m_right, new HistoryPanel(m_context), "history", tr("History"), "history", {});
    auto* timeline = new TimelinePanel(m_context);
    addPanel(m_bottom, timeline, "timeline", tr("Timeline"), "timeline", View::Timeline);
    m_bottom.tabs->setCornerWidget(timeline->header());
    addPanel(m_bottom, new PresetsPanel(m_context), "effects", tr("Effects"), "effects",
             View::Effects);
    addPanel(m_bottom, new EventLogPanel(m_context), "events", tr("Events"), "log", View::Events);
    addPanel(m_bottom, problems, "problems", tr("Problems"), "success", View::Problems);
    connect(problems, &ProblemsPanel::changed, this, [this, problems] {
        const int index = m_bottom.tabs->indexOf(problems);
        const int count = problems->count();
        m_bottom.tabs->setTabText(index,
                                  count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
        m_bottom.tabs->setTabIcon(index, problems->worstIcon());
    });
}

void Workspace::resetLayout() {
    for (const Area& area : {m_left, m_right, m_bottom}) {
        area.shown->setChecked(true);
        area.tabs->setCurrentIndex(0);
    }
    const int across = std::max(width() - kInspectorWidth, kLibraryWidth + kCentreSize);
    m_columns->setSizes({across, kInspectorWidth});
    m_upperRow->setSizes({kLibraryWidth, across - kLibraryWidth});
    m_rows->setSizes({std::max(height() - kTimelineHeight, kCentreSize), kTimelineHeight});
}

void Workspace::restoreLayout() {
    const QSettings settings;
    for (QSplitter* splitter : {m_columns, m_rows, m_upperRow}) {
        splitter->restoreState(settings.value(layoutKey(*splitter)).toByteArray());
    }
    for (const Area& area : {m_left, m_right, m_bottom}) {
        area.shown->setChecked(settings.value(layoutKey(*area.tabs), true).toBool());
    }
}

} // namespace ks
