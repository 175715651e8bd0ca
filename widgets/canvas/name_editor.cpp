#include "widgets/canvas/name_editor.h"

#include "widgets/common/input/keys.h"

#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

constexpr int kNameEditorWidth = 130;

class NameEditor : public QLineEdit {
public:
    NameEditor(const QString& name, std::function<void(const QString&)> rename, QWidget* view)
        : QLineEdit(name, view), m_name(name), m_rename(std::move(rename)) {}

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            if (endsTyping(key)) {
                event->accept();
                if (event->type() == QEvent::KeyPress) {
                    finish(key != Qt::Key_Escape);
                }
                return true;
            }
        }
        return QLineEdit::event(event);
    }

    void focusOutEvent(QFocusEvent* event) override {
        QLineEdit::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason) {
            finish(true);
        }
    }

private:
    void finish(bool accepted) {
        const auto rename = std::exchange(m_rename, {});
        if (!rename) {
            return;
        }
        if (hasFocus()) {
            parentWidget()->setFocus();
        }
        hide();
        deleteLater();
        if (const QString name = text().trimmed(); accepted && !name.isEmpty() && name != m_name) {
            rename(name);
        }
    }

    QString m_name;
    std::function<void(const QString&)> m_rename;
};

} // namespace

void openNameEditor(QWidget& view, QPointF at, const QString& name,
                    std::function<void(const QString&)> rename) {
    auto* editor = new NameEditor(name, std::move(rename), &view);
    editor->setObjectName("canvasName");
    editor->setAccessibleName(QLineEdit::tr("Name"));
    editor->resize(kNameEditorWidth, editor->sizeHint().height());
    const QPoint corner = at.toPoint() + QPoint(8, -8 - editor->height());
    editor->move(std::max(0, std::min(corner.x(), view.width() - editor->width())),
                 std::max(0, std::min(corner.y(), view.height() - editor->height())));
    editor->selectAll();
    editor->show();
    editor->setFocus();
}

} // namespace ks
