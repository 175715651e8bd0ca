#include "widgets/timeline/view/name_prompt.h"

#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/keys.h"
#include "widgets/timeline/view/timeline_view.h"

#include <QCompleter>
#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace ks {

NamePrompt::NamePrompt(const QString& label, const QString& name, const QStringList& suggestions,
                       TimelineView& view)
    : NamePrompt(label, name, suggestions, view.context().document(), view.viewport()) {}

NamePrompt::NamePrompt(const QString& label, const QString& name, const QStringList& suggestions,
                       const Document& document, QWidget* viewport)
    : QLineEdit(name, viewport) {
    setObjectName("namePrompt");
    setAccessibleName(label);
    setPlaceholderText(label);
    if (!suggestions.isEmpty()) {
        setCompleter(new QCompleter(suggestions, this));
    }

    connect(&document, &Document::projectChanged, this, [this] { finish(false); });
    connect(&document, &Document::selectionChanged, this, [this] { finish(false); });
}

void NamePrompt::showAt(QPoint corner) {
    resize(150, sizeHint().height());
    const QSize room = parentWidget()->size() - size();
    move(std::max(0, std::min(corner.x(), room.width())),
         std::max(0, std::min(corner.y(), room.height())));
    show();
    selectAll();
    setFocus();
}

bool NamePrompt::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        endsTyping(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void NamePrompt::keyPressEvent(QKeyEvent* event) {
    if (endsTyping(event->key())) {
        finish(event->key() != Qt::Key_Escape);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NamePrompt::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        finish(isModified());
    }
}

void NamePrompt::finish(bool accepted) {
    if (std::exchange(m_finished, true)) {
        return;
    }
    if (hasFocus()) {
        parentWidget()->setFocus();
    }
    hide();
    deleteLater();
    if (accepted) {
        emit named(text().trimmed());
    }
}

} // namespace ks
