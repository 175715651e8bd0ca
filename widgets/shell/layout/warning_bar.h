#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace ks {

class EditorContext;

/// A strip that shows warnings, and why an edit was refused, without getting in the way.
class WarningBar : public QWidget {
    Q_OBJECT

public:
    explicit WarningBar(EditorContext& context);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setWarnings(const QStringList& warnings);
    void showAll();

    QStringList m_warnings;
    QLabel* m_text;
    QToolButton* m_more;
    /// A refusal is stale once the next edit succeeds.
    bool m_showsRefusal = false;
};

} // namespace ks
