#pragma once

#include "widgets/canvas/scenery.h"

#include <QObject>

class QAction;
class QMenu;
class QToolBar;
class QWidget;

namespace ks {

class CanvasView;
class Playback;
struct CommandSpec;

/// The View menu's commands for the canvas, with their buttons. Choices are remembered.
class ViewCommands : public QObject {
    Q_OBJECT

public:
    ViewCommands(CanvasView& view, QToolBar& bar);

private:
    QAction* addSwitch(const CommandSpec& spec, bool Scenery::* value);
    QAction* addPreviewSwitch(const CommandSpec& spec, bool (Playback::*get)() const,
                              void (Playback::*set)(bool));
    void addBackdrops(QMenu& menu);
    void chooseColor();
    void choosePicture();
    /// Returns why it failed, or nothing.
    QString loadPicture(const QString& path);
    void useBackdrop(Scenery::Backdrop backdrop);

    CanvasView& m_view;
    Scenery m_scenery;
    /// In the order of Scenery::Backdrop.
    QList<QAction*> m_backdrops;
    QWidget* m_backdropButton = nullptr;
};

} // namespace ks
