#pragma once

#include "project/edits/key_group.h"
#include "widgets/common/context/edit_target.h"
#include "widgets/timeline/easing_menu.h"

#include <QObject>

#include <span>

class QAction;

namespace ks {

class NodeView;
struct Bar;

/// The selected keys of the open animation, and what menus and the keyboard do to them.
class KeyCommands : public QObject {
    Q_OBJECT

public:
    explicit KeyCommands(NodeView& view);

    /// Call it whenever the view has laid out the document again.
    void follow();
    const KeyGroup& group() const { return *m_group; }
    /// In order, to be searched.
    const std::vector<KeyRef>& selected() const { return m_selected; }
    bool isSelected(KeyRef key) const;
    /// On the animation's clock.
    Ticks timeOf(KeyRef key) const;

    void select(std::vector<KeyRef> keys);
    void selectAll();
    /// As a click with these keys does. Shift takes all that lie between, in rows and in time.
    void pick(KeyRef key, Qt::KeyboardModifiers modifiers);
    /// `time` counts from the start of the animation.
    void addAt(Id tween, Ticks time);
    /// False if it is none of the keys' business.
    bool handleEdit(EditCommand command);

    /// Selects the key, if it is not yet, and offers what can be done to the selection.
    void fillMenu(QMenu& menu, TimelineView& shownIn, KeyRef key, QPointF anchor);
    /// For all selected keys. With a `part`, only for their x or their y.
    EasingMenu easingMenu(TimelineView& shownIn, KeyRef key, QPointF anchor,
                          std::optional<int> part = {}) const;

private:
    Document& document() const;
    const TweenNode& tweenOf(Id node) const;
    std::vector<KeyRef> keysWithin(std::span<const Bar> bars, Ticks from, Ticks to) const;
    void addCommands();
    void addAtPlayhead();
    void reshapeTrail(const QString& name, void (*change)(TweenNode&, int));
    void remove(const QString& name);
    bool paste();

    NodeView& m_view;
    std::optional<KeyGroup> m_group;
    std::vector<KeyRef> m_selected;
    QAction* m_add = nullptr;
    QAction* m_reverse = nullptr;
    QList<QAction*> m_needPositions;
};

} // namespace ks
