#pragma once

#include <QWidget>

#include <vector>

class QAction;
class QLabel;
class QToolBar;

namespace ks {

class ChoiceBox;
class ClipView;
class TimeField;
struct Clip;

/// What is changed most often about a clip, above its steps. It registers the steps' commands.
class ClipBar : public QWidget {
    Q_OBJECT

public:
    /// It takes `name` as its first field.
    ClipBar(ClipView& view, QWidget* name);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPlaying(QToolBar& bar);
    void addTiming(QToolBar& bar);
    void addButtons(QToolBar& bar);
    void showClip();
    void showPlaying(const std::vector<const Clip*>& clips);
    void showTiming(const std::vector<const Clip*>& clips);

    ClipView& m_view;
    ChoiceBox* m_direction;
    ChoiceBox* m_passes;
    QLabel* m_scope;
    TimeField* m_duration;
    TimeField* m_total;
    QAction* m_reverse = nullptr;
    QAction* m_addEvent = nullptr;
    QList<QWidget*> m_needSelection;
};

} // namespace ks
