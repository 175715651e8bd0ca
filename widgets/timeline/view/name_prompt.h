#pragma once

#include <QLineEdit>

namespace ks {

class Document;
class TimelineView;

/// A field that lies over a view until a name is entered. Esc or a change of the project closes it
/// with no result. It deletes itself.
class NamePrompt : public QLineEdit {
    Q_OBJECT

public:
    NamePrompt(const QString& label, const QString& name, const QStringList& suggestions,
               TimelineView& view);
    NamePrompt(const QString& label, const QString& name, const QStringList& suggestions,
               const Document& document, QWidget* viewport);

    /// `corner` is in the view's viewport; the field moves as needed to show whole.
    void showAt(QPoint corner);

signals:
    void named(const QString& name);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void finish(bool accepted);

    bool m_finished = false;
};

} // namespace ks
