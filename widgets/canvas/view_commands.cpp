#include "widgets/canvas/view_commands.h"

#include "widgets/canvas/canvas_view.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/prompts.h"
#include "widgets/common/controls/color_popup.h"
#include "widgets/common/controls/controls.h"

#include <QActionGroup>
#include <QImageReader>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace ks {
namespace {

constexpr int kSceneryGroup = 20;
constexpr auto kBackdropSetting = "canvas/backdrop";
constexpr auto kColorSetting = "canvas/color";
constexpr auto kPictureSetting = "canvas/picture";

CommandSpec viewCommand(const QString& id, const QString& text, const QString& shortcut,
                        const QString& icon, const QString& tip) {
    return {id, text, Menu::View, kSceneryGroup, shortcut, icon, tip};
}

} // namespace

ViewCommands::ViewCommands(CanvasView& view, QToolBar& bar) : QObject(&view), m_view(view) {
    bar.addAction(addSwitch(viewCommand("view.onionSkin", tr("&Onion Skin"), "F3", "onion-skin",
                                        tr("Show the frames before and after this one.")),
                            &Scenery::onionSkin));
    bar.addAction(addPreviewSwitch(
        viewCommand("view.flip", tr("F&lip Preview"), "F", "flip-x",
                    tr("Face the other way, as a game would, with sockets and children.")),
        &Playback::isFlipped, &Playback::setFlipped));
    bar.addAction(
        addPreviewSwitch(viewCommand("view.mounts", tr("What Sockets Hol&d"), {}, "link",
                                     tr("On a clip, show what the project hangs on its sockets.")),
                         &Playback::showsMounts, &Playback::setShowsMounts));
    bar.addAction(addSwitch(viewCommand("view.grid", tr("Pixel &Grid"), "G", "grid",
                                        tr("Show a line between pixels when zoomed in.")),
                            &Scenery::grid));
    auto* more = new QMenu(&bar);
    more->addAction(addSwitch(viewCommand("view.origin", tr("O&rigin"), {}, "origin",
                                          tr("Show a cross where the sprite starts.")),
                              &Scenery::origin));
    more->addAction(addSwitch(viewCommand("view.guides", tr("Sockets and &Hitboxes"), {}, "hitbox",
                                          tr("Show those of every sprite, also while playing.")),
                              &Scenery::guides));
    more->addSeparator();
    addBackdrops(*more);
    QToolButton* button =
        makeIconButton("canvasBackdrop", "backdrop", tr("Backdrop and guides"), &bar);
    button->setMenu(more);
    button->setPopupMode(QToolButton::InstantPopup);
    bar.addWidget(button);
    m_backdropButton = button;
}

QAction* ViewCommands::addSwitch(const CommandSpec& spec, bool Scenery::* value) {
    const QString setting = "canvas/" + spec.id;
    QAction* action = m_view.context().commands().addToggle(spec, this, [=, this](bool on) {
        m_scenery.*value = on;
        m_view.setScenery(m_scenery);
        QSettings().setValue(setting, on);
    });
    m_scenery.*value = QSettings().value(setting, m_scenery.*value).toBool();
    action->setChecked(m_scenery.*value);
    return action;
}

QAction* ViewCommands::addPreviewSwitch(const CommandSpec& spec, bool (Playback::*get)() const,
                                        void (Playback::*set)(bool)) {
    Playback& playback = m_view.context().playback();
    QAction* action =
        m_view.context().commands().addToggle(spec, this, std::bind_front(set, &playback));
    connect(&playback, &Playback::optionsChanged, action,
            [action, get, &playback] { action->setChecked((playback.*get)()); });
    return action;
}

void ViewCommands::addBackdrops(QMenu& menu) {
    const auto inSubmenu = [](const QString& id, const QString& text, const QString& tip) {
        CommandSpec spec = viewCommand(id, text, {}, {}, tip);
        spec.submenu = tr("&Backdrop");
        spec.checkable = true;
        return spec;
    };
    Commands& commands = m_view.context().commands();
    m_backdrops = {
        commands.add(
            inSubmenu("view.checkerboard", tr("&Checkerboard"), tr("Show what is transparent.")),
            this, [this] { useBackdrop(Scenery::Backdrop::Checkerboard); }),
        commands.add(inSubmenu("view.backdropColor", tr("C&olour\u2026"),
                               tr("Show the sprites on one colour.")),
                     this, [this] { chooseColor(); }),
        commands.add(inSubmenu("view.backdropPicture", tr("&Picture\u2026"),
                               tr("Show the sprites on a picture, such as the game's level.")),
                     this, [this] { choosePicture(); })};
    auto* group = new QActionGroup(this);
    for (QAction* action : m_backdrops) {
        menu.addAction(group->addAction(action));
    }
    menu.addAction(addSwitch(inSubmenu("view.pictureFromOrigin", tr("Picture &Starts at Origin"),
                                       tr("Put its top-left corner there, not its centre.")),
                             &Scenery::pictureFromOrigin));

    const QSettings settings;
    m_scenery.color = settings.value(kColorSetting, m_scenery.color).value<QColor>();
    auto backdrop = Scenery::Backdrop(
        std::clamp(settings.value(kBackdropSetting).toInt(), 0, int(m_backdrops.size()) - 1));
    if (backdrop == Scenery::Backdrop::Picture &&
        !loadPicture(settings.value(kPictureSetting).toString()).isEmpty()) {
        backdrop = Scenery::Backdrop::Checkerboard;
    }
    useBackdrop(backdrop);
}

void ViewCommands::useBackdrop(Scenery::Backdrop backdrop) {
    m_scenery.backdrop = backdrop;
    m_backdrops[int(backdrop)]->setChecked(true);
    m_view.setScenery(m_scenery);
    QSettings().setValue(kBackdropSetting, int(backdrop));
}

void ViewCommands::chooseColor() {
    auto* popup = new ColorPopup(*m_backdropButton, m_scenery.color.rgb(), false);
    connect(popup, &ColorPopup::picked, this, [this](QRgb color) {
        m_scenery.color = color;
        m_view.setScenery(m_scenery);
    });
    connect(popup, &ColorPopup::finished, this, [this, before = m_scenery](bool accepted) {
        m_scenery = accepted ? m_scenery : before;
        QSettings().setValue(kColorSetting, m_scenery.color);
        useBackdrop(m_scenery.backdrop);
    });
    useBackdrop(Scenery::Backdrop::Color);
    popup->show();
}

void ViewCommands::choosePicture() {
    useBackdrop(m_scenery.backdrop);
    const FileRequest request{
        tr("Backdrop Picture"),
        QSettings().value(kPictureSetting).toString(),
        {tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.webp)"), tr("All files (*)")}};
    chooseFiles(m_view.window(), request, [this](const QStringList& paths) {
        if (const QString failure = loadPicture(paths.front()); !failure.isEmpty()) {
            m_view.context().showError(paths.front() + ": " + failure);
            return;
        }
        QSettings().setValue(kPictureSetting, paths.front());
        useBackdrop(Scenery::Backdrop::Picture);
    });
}

QString ViewCommands::loadPicture(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    const QImage picture = reader.read();
    if (picture.isNull()) {
        return reader.errorString();
    }
    m_scenery.picture = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    m_scenery.picture.setDevicePixelRatio(1);
    return {};
}

} // namespace ks
