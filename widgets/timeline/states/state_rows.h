#pragma once

#include "widgets/timeline/states/sentences.h"

#include <QColor>

class QPainter;
class QWidget;

namespace ks {

class EditorContext;

/// A state or a bridge of the open character, laid out as a line of the list.
struct StateRow {
    /// One of these is -1.
    int state = -1;
    int bridge = -1;
    QRect box;
    Sentence words;
    /// What is wrong with it, if anything.
    QString problem;

    /// May be null.
    const Word* wordAt(QPoint point) const;
};

/// How one row is to look.
struct RowLook {
    bool isActive = false;
    bool isPicked = false;
    /// In the rows' coordinates, while it is over them.
    std::optional<QPoint> mouse;
};

/// The states from the top down, and then the bridges. A sentence that is too long wraps.
std::vector<StateRow> layOutStates(const EditorContext& context, const QWidget& view);
void paintStateRow(QPainter& painter, const EditorContext& context, const StateRow& row,
                   const RowLook& look);

/// The character that is open. May be null.
const Character* openCharacter(const EditorContext& context);
/// What stands for a state in the list and on the strip. It stays when the states are reordered.
QColor colorOfState(const Character& character, const QString& state);

} // namespace ks
