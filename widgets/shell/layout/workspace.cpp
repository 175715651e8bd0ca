#include "widgets/shell/layout/workspace.h"

#include "editing/document.h"
#include "widgets/common/context/commands.h"
#include "widgets/events/event_log_panel.h"
#include "widgets/history/history_panel.h"
#include "widgets/inspector/inspector_panel.h"
#include "widgets/library/library_panel.h"
#include "widgets/presets/presets_panel.h"
#include "widgets/problems/problems_panel.h"
#include "widgets/shell/layout/centre_views.h"
#include "widgets/shell/layout/docks.h"
#include "widgets/shell/layout/panel_mover.h"
#include "widgets/skins/skins_panel.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/timeline_panel.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QSettings>
#include <QSplitter>

namespace ks {
namespace {

constexpr int kLibraryWidth = 210;
constexpr int kInspectorWidth = 280;
constexpr int kTimelineHeight = 300;
constexpr int kCentreSize = 360;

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

/// A page with room above the panel, for when its header is not beside the tabs.
QWidget* makePageForHeader(QWidget* panel) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(panel, 1);
    return page;
}

} // namespace

Workspace::Workspace(EditorContext& context) : m_context(context), m_docks(new Docks(*this)) {
    auto* centre = new CentreViews(context);
    connect(m_docks, &Docks::areaAdded, this,
            [this](PanelArea& area) { new PanelMover(*m_docks, area); });
    m_left = addSide("leftArea", tr("Left Panel"), "F9", Qt::LeftEdge);
    m_bottom = addSide("bottomArea", tr("Bottom Panel"), "F10", Qt::BottomEdge);
    m_right = addSide("rightArea", tr("Right Panel"), "F11", Qt::RightEdge);
    // The sides widen for their tabs, but here the timeline's controls would cover them.
    m_bottom->setUsesScrollButtons(true);
    addPanels();
    context.commands().add({.id = "view.resetLayout",
                            .text = tr("Reset Layout"),
                            .menu = Menu::View,
                            .group = 92,
                            .submenu = tr("&Panels")},
                           this, [this] { resetLayout(); });

    m_upperRow = makeSplitter("upperRow", Qt::Horizontal, m_left, centre, 1);
    m_rows = makeSplitter("rows", Qt::Vertical, m_upperRow, m_bottom, 0);
    m_columns = makeSplitter("columns", Qt::Horizontal, m_rows, m_right, 0);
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
    m_docks->save();
}

void Workspace::showEvent(QShowEvent* /*event*/) {
    // The main window must be on the screen first, for the others to stay above it.
    QMetaObject::invokeMethod(
        this, [this] { m_docks->showWindows(isVisible()); }, Qt::QueuedConnection);
}

void Workspace::hideEvent(QHideEvent* event) {
    // The system takes tool windows along when it minimises the main one.
    if (!event->spontaneous()) {
        m_docks->showWindows(false);
    }
}

PanelArea* Workspace::addSide(const QString& name, const QString& title, const QString& shortcut,
                              Qt::Edge edge) {
    auto* area = new PanelArea(name, title);
    QAction* shown = m_context.commands().add({.id = "view." + name,
                                               .text = title,
                                               .menu = Menu::View,
                                               .group = 90,
                                               .shortcut = shortcut,
                                               .submenu = tr("&Panels"),
                                               .checkable = true},
                                              this);
    m_docks->addSide({area, shown, edge});
    return area;
}

Panel& Workspace::addPanel(PanelArea* home, QWidget* widget, const QString& name,
                           const QString& title, const QString& icon,
                           std::optional<EditorContext::View> view, QWidget* header) {
    widget->setObjectName(name + "Panel");
    widget->setAccessibleName(title);
    QWidget* page = header != nullptr ? makePageForHeader(widget) : widget;
    Panel& panel = m_docks->addPanel({name, title, themedIcon(icon), page, home, header});
    m_context.commands().add({.id = "view." + name,
                              .text = title,
                              .menu = Menu::View,
                              .group = 91,
                              .icon = icon,
                              .submenu = tr("&Panels")},
                             this, [this, &panel] { m_docks->reveal(panel); });
    connect(&m_context, &EditorContext::revealRequested, this,
            [this, view, &panel](EditorContext::View wanted) {
                if (wanted == view) {
                    m_docks->reveal(panel);
                }
            });
    return panel;
}

void Workspace::addPanels() {
    using View = EditorContext::View;
    auto* problems = new ProblemsPanel(m_context);
    // Before the inspector, which offers its commands.
    m_skins = new SkinsPanel(m_context);
    auto* library = new LibraryPanel(m_context);
    addPanel(m_left, library, "library", tr("Library"), "library", View::Library,
             library->filterField());
    addPanel(m_right, new InspectorPanel(m_context), "inspector", tr("Inspector"), "settings",
             View::Inspector);
    Panel& skinsTab = addPanel(m_right, m_skins, "skins", tr("Skins"), "skin", View::Skins);
    const auto tuckSkins = [this, &skinsTab] { m_docks->setTucked(skinsTab, !m_skins->isOfUse()); };
    connect(m_skins, &SkinsPanel::useChanged, this, tuckSkins);
    connect(&m_context.document(), &Document::opened, this, tuckSkins);
    skinsTab.isTucked = true;
    m_right->relabel(skinsTab);
    addPanel(m_right, new HistoryPanel(m_context), "history", tr("History"), "history", {});
    auto* timeline = new TimelinePanel(m_context);
    addPanel(m_bottom, timeline, "timeline", tr("Timeline"), "timeline", View::Timeline,
             timeline->header());
    Panel& effectsTab = addPanel(m_bottom, new PresetsPanel(m_context), "effects", tr("Effects"),
                                 "effects", View::Effects);
    // An empty project has no sprite to put an effect on.
    const auto tuckEffects = [this, &effectsTab] {
        if (const bool isEmpty = m_context.document().project().sheets.empty();
            isEmpty != effectsTab.isTucked) {
            m_docks->setTucked(effectsTab, isEmpty);
        }
    };
    connect(&m_context.document(), &Document::projectChanged, this, tuckEffects);
    effectsTab.isTucked = true;
    m_bottom->relabel(effectsTab);
    addPanel(m_bottom, new EventLogPanel(m_context), "events", tr("Events"), "log", View::Events);
    Panel& tab =
        addPanel(m_bottom, problems, "problems", tr("Problems"), "success", View::Problems);
    connect(problems, &ProblemsPanel::changed, this, [this, problems, &tab] {
        const int count = problems->count();
        tab.title = count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count);
        tab.icon = problems->worstIcon();
        m_docks->areaOf(tab).relabel(tab);
    });
}

void Workspace::resetLayout() {
    m_docks->reset();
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
    m_docks->restore();
}

} // namespace ks
