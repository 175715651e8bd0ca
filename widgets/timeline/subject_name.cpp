#include "widgets/timeline/subject_name.h"

#include "editing/document.h"
#include "project/edits/folder_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/input/keys.h"
#include "widgets/theme/icons.h"

#include <QKeyEvent>

#include <utility>

namespace ks {

SubjectName::SubjectName(const QString& kind, EditorContext& context, QWidget& view,
                         QWidget* parent)
    : QLineEdit(parent), m_context(context), m_view(view) {
    setObjectName(kind + "Name");
    setAccessibleName(tr("Name"));
    const Commands& commands = context.commands();
    commands.followKeys(this, [this, &commands] {
        setToolTip(tr("Type to rename it (%1)").arg(commands.keyOf("edit.rename")));
    });
    setFocusPolicy(Qt::ClickFocus);
    setAcceptDrops(false);
    addAction(themedIcon(kind), LeadingPosition);

    const Document& document = context.document();
    connect(this, &QLineEdit::editingFinished, this, &SubjectName::commit);
    connect(&document, &Document::projectChanged, this, &SubjectName::showName);
    connect(&document, &Document::selectionChanged, this, &SubjectName::showName);
    showName();
}

void SubjectName::startRenaming() {
    setFocus();
    selectAll();
}

void SubjectName::showName() {
    const Document& document = m_context.document();
    const Id subject = document.selection().subject;
    const QString name = leafOf(nameOf(document.project(), subject));
    setReadOnly(document.isReadOnly());
    if ((std::exchange(m_subject, subject) != subject || !isModified()) && name != text()) {
        setText(name);
        setCursorPosition(0);
    }
}

void SubjectName::commit() {
    if (isModified()) {
        setModified(false);
        m_context.document().edit(
            tr("Rename"), [this](Project& project) { renameInFolder(project, m_subject, text()); });
    }
    showName();
}

bool SubjectName::event(QEvent* event) {
    const bool press = event->type() == QEvent::KeyPress;
    const int key = press || event->type() == QEvent::ShortcutOverride
                        ? static_cast<QKeyEvent*>(event)->key()
                        : 0;
    if (!endsTyping(key)) {
        return QLineEdit::event(event);
    }
    // Enter and Esc end the naming and hand the keyboard back, without also playing.
    if (press) {
        setModified(isModified() && key != Qt::Key_Escape);
        commit();
        m_view.setFocus();
    }
    event->accept();
    return true;
}

} // namespace ks
