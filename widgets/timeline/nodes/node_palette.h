#pragma once

#include "project/model/animation.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace ks {

class NodeView;

/// A button for each kind of node, to click or to drag onto the rows. A click on a container
/// wraps the selection. The buttons show their names while there is room.
class NodePalette : public QWidget {
    Q_OBJECT

public:
    explicit NodePalette(NodeView& view, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Entry {
        NodeData kind;
        QToolButton* button = nullptr;
    };

    QToolButton* addButton(const NodeData& kind);
    void activate(const Entry& entry);
    void startDrag(const Entry& entry);
    void colourIcons();

    NodeView& m_view;
    QLabel* m_wrapLabel;
    std::vector<Entry> m_entries;
    QPoint m_pressedAt;
};

} // namespace ks
