#pragma once

#include "project/model/id.h"

#include <QLineEdit>

namespace ks {

class TimelineView;

/// The name of the open clip or animation, which is renamed by typing over it.
class SubjectName : public QLineEdit {
    Q_OBJECT

public:
    /// `kind` is "clip" or "animation". The view gets the keyboard when the naming ends.
    SubjectName(const QString& kind, TimelineView& view, QWidget* parent = nullptr);

    void startRenaming();

protected:
    bool event(QEvent* event) override;

private:
    void showName();
    void commit();

    TimelineView& m_view;
    Id m_subject = kNoId;
};

} // namespace ks
