#pragma once

#include "project/model/id.h"

#include <QTimer>
#include <QWidget>

#include <vector>

namespace ks {

class EditorContext;

/// Flips through the picked frames, or all the sheet's, to show at a glance whether a slicing
/// holds still. It runs while the editor plays or the mouse is over it.
class FlipPreview : public QWidget {
    Q_OBJECT

public:
    explicit FlipPreview(EditorContext& context, QWidget* parent = nullptr);

    Id shownFrame() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void followDocument();
    void startOrStop();

    EditorContext& m_context;
    std::vector<Id> m_frames;
    std::size_t m_flips = 0;
    QTimer m_timer;
};

} // namespace ks
