#pragma once

#include "project/model/id.h"

#include <QLineEdit>

namespace ks {

class EditorContext;

/// The name of the open clip, animation or character, which is renamed by typing over it.
class SubjectName : public QLineEdit {
    Q_OBJECT

public:
    /// `kind` is the name of its icon. The view gets the keyboard when the naming ends.
    SubjectName(const QString& kind, EditorContext& context, QWidget& view,
                QWidget* parent = nullptr);

    void startRenaming();

protected:
    bool event(QEvent* event) override;

private:
    void showName();
    void commit();

    EditorContext& m_context;
    QWidget& m_view;
    Id m_subject = kNoId;
};

} // namespace ks
