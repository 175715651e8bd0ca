#include "widgets/shell/layout/docks.h"

#include "widgets/shell/layout/floating_window.h"

#include <QAction>
#include <QGuiApplication>
#include <QScreen>
#include <QSettings>

#include <algorithm>

namespace ks {
namespace {

constexpr const char* kWindowsKey = "layout/floating";
constexpr QSize kLeastFloatingSize(200, 160);
constexpr QSize kMostFloatingSize(1100, 520);

QString panelsKey(const PanelArea& area) {
    return "layout/" + area.objectName() + "Panels";
}

QString shownKey(const PanelArea& area) {
    return "layout/" + area.objectName();
}

QStringList panelNames(const PanelArea& area) {
    QStringList names;
    for (const Panel* panel : area.panels()) {
        names << panel->name;
    }
    return names;
}

/// Qt's restoreGeometry() gives up the size as well if the screen has changed much.
void putOnScreen(QWidget& window, const QRect& wanted) {
    constexpr int kTitleBarHeight = 32;
    const QScreen* screen = QGuiApplication::screenAt(wanted.topLeft());
    screen = screen != nullptr ? screen : window.parentWidget()->screen();
    const QRect room = screen->availableGeometry().adjusted(0, kTitleBarHeight, 0, 0);
    const QSize size = wanted.size()
                           .expandedTo(kLeastFloatingSize)
                           .expandedTo(window.minimumSizeHint())
                           .boundedTo(room.size());
    window.setGeometry(std::clamp(wanted.left(), room.left(), room.right() + 1 - size.width()),
                       std::clamp(wanted.top(), room.top(), room.bottom() + 1 - size.height()),
                       size.width(), size.height());
}

} // namespace

Docks::Docks(QWidget& workspace) : QObject(&workspace), m_workspace(workspace) {}

void Docks::addSide(const Side& side) {
    m_sides.push_back(side);
    connect(side.shown, &QAction::toggled, this, &Docks::tidy);
    emit areaAdded(*side.area);
}

Panel& Docks::addPanel(const Panel& panel) {
    Panel& added = m_panels.emplace_back(panel);
    added.home->add(added);
    return added;
}

PanelArea& Docks::areaOf(const Panel& panel) const {
    for (const FloatingWindow* window : m_windows) {
        if (window->area().holds(panel)) {
            return window->area();
        }
    }
    return *std::ranges::find_if(m_sides, [&](const Side& side) {
                return side.area->holds(panel);
            })->area;
}

void Docks::reveal(Panel& panel) {
    PanelArea& area = areaOf(panel);
    if (panel.isTucked) {
        setTucked(panel, false);
    }
    area.setCurrentWidget(panel.page);
    if (const auto side = std::ranges::find(m_sides, &area, &Side::area); side != m_sides.end()) {
        side->shown->setChecked(true);
    } else {
        area.window()->raise();
    }
    // Whoever reveals a panel may go on to give it the keyboard.
    if (!m_windows.empty() && area.isActiveWindow()) {
        area.activateWindow();
    }
}

void Docks::setTucked(Panel& panel, bool tucked) {
    panel.isTucked = tucked;
    areaOf(panel).relabel(panel);
    tidy();
}

void Docks::move(Panel& panel, PanelArea& area, int index) {
    place(panel, area, index);
    tidy();
    reveal(panel);
}

void Docks::floatAt(Panel& panel, QPoint topLeft) {
    const PanelArea& old = areaOf(panel);
    const QSize size =
        old.window() != m_workspace.window() ? old.size() : old.size().boundedTo(kMostFloatingSize);
    FloatingWindow& window = addWindow();
    place(panel, window.area());
    tidy();
    putOnScreen(window, {topLeft, size});
    window.show();
}

void Docks::showWindows(bool shown) {
    for (FloatingWindow* window : m_windows) {
        window->setVisible(shown);
    }
}

void Docks::reset() {
    for (Panel& panel : m_panels) {
        place(panel, *panel.home);
    }
    for (const Side& side : m_sides) {
        side.shown->setChecked(true);
        side.area->setCurrentIndex(0);
    }
    tidy();
}

void Docks::save() const {
    QSettings settings;
    for (const Side& side : m_sides) {
        settings.setValue(shownKey(*side.area), side.shown->isChecked());
        settings.setValue(panelsKey(*side.area), panelNames(*side.area));
    }
    settings.remove(kWindowsKey);
    settings.beginGroup(kWindowsKey);
    for (int index = 0; const FloatingWindow* window : m_windows) {
        const QString group = QString::number(index++);
        settings.setValue(group + "/panels", panelNames(window->area()));
        settings.setValue(group + "/geometry", window->geometry());
    }
}

void Docks::restore() {
    QSettings settings;
    for (const Side& side : m_sides) {
        side.shown->setChecked(settings.value(shownKey(*side.area), true).toBool());
        placeNamed(settings.value(panelsKey(*side.area)).toStringList(), *side.area);
    }
    settings.beginGroup(kWindowsKey);
    for (const QString& group : settings.childGroups()) {
        FloatingWindow& window = addWindow();
        placeNamed(settings.value(group + "/panels").toStringList(), window.area());
        putOnScreen(window, settings.value(group + "/geometry").toRect());
        tidy();
    }
    for (const Side& side : m_sides) {
        side.area->setCurrentIndex(0);
    }
    tidy();
}

FloatingWindow& Docks::addWindow() {
    FloatingWindow* window = m_windows.emplace_back(new FloatingWindow(&m_workspace));
    connect(window, &FloatingWindow::closed, this, [this, window] {
        while (window->area().count() > 0) {
            sendHome(*window->area().panels().front());
        }
        tidy();
    });
    emit areaAdded(window->area());
    return *window;
}

void Docks::place(Panel& panel, PanelArea& area, int index) {
    areaOf(panel).take(panel);
    area.add(panel, index);
}

void Docks::placeNamed(const QStringList& names, PanelArea& area) {
    for (const QString& name : names) {
        if (const auto panel = std::ranges::find(m_panels, name, &Panel::name);
            panel != m_panels.end()) {
            place(*panel, area);
        }
    }
}

void Docks::sendHome(Panel& panel) {
    const auto before =
        std::count_if(m_panels.begin(), std::ranges::find(m_panels, panel.name, &Panel::name),
                      [&](const Panel& other) { return panel.home->holds(other); });
    place(panel, *panel.home, static_cast<int>(before));
    panel.home->setCurrentWidget(panel.page);
}

void Docks::tidy() {
    for (const Side& side : m_sides) {
        side.area->setVisible(side.shown->isChecked() && !side.area->holdsOnlyTucked());
    }
    std::erase_if(m_windows, [](FloatingWindow* window) {
        if (window->area().count() > 0) {
            return false;
        }
        window->hide();
        window->deleteLater();
        return true;
    });
}

} // namespace ks
