#include "widgets/history/history_panel.h"

#include "editing/document.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QUndoStack>

namespace ks {

HistoryPanel::HistoryPanel(EditorContext& context, QWidget* parent)
    : QUndoView(&context.document().undoStack(), parent) {
    setEmptyLabel(tr("Start"));
    setCleanIcon(themedIcon("save"));
    setFrameShape(NoFrame);
    setSpacing(1);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // With the keyboard, a stray letter or arrow would undo work.
    setFocusPolicy(Qt::TabFocus);

    QLabel* hint = makeEmptyHint(tr("Each edit is listed here. Click one to go back to it."));
    hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(viewport()))->addWidget(hint);
    connect(stack(), &QUndoStack::indexChanged, this,
            [this, hint] { hint->setVisible(stack()->count() == 0); });
}

} // namespace ks
