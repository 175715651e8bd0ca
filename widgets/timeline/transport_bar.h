#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QToolBar;

namespace ks {

class ChoiceBox;
class EditorContext;
class TimeField;

/// Play, step, loop, speed and the time. It registers the commands of the Playback menu.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(EditorContext& context, QWidget* parent = nullptr);

private:
    void addStepping(QToolBar& bar);
    void addSpeed(QToolBar& bar);
    void addMute(QToolBar& bar);
    void showState();
    void showTime();

    EditorContext& m_context;
    QAction* m_play = nullptr;
    QAction* m_loop = nullptr;
    ChoiceBox* m_speed;
    TimeField* m_time;
    QLabel* m_length;
};

} // namespace ks
