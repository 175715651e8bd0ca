#pragma once

#include "project/art/art.h"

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
    /// Says which art is missing or bad, for as long as it is.
    void followArt(const ArtLibrary& art);
    void showAll();

    QStringList m_warnings;
    QStringList m_artErrors;
    QLabel* m_text;
    QToolButton* m_more;
    /// A refusal is stale once the next edit succeeds.
    bool m_showsRefusal = false;
};

} // namespace ks
