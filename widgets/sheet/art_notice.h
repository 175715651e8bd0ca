#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QPushButton;

namespace ks {

struct Sheet;

/// The strip above a sheet whose art cannot be read or has lost frames, with the button that mends
/// it.
class ArtNotice : public QWidget {
    Q_OBJECT

public:
    ArtNotice(QAction* relink, QAction* removeMissing);

    /// Hides it if there is no sheet, or nothing is wrong.
    void describe(const Sheet* sheet, const QString& artError);

private:
    QLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_relink;
    QPushButton* m_removeMissing;
};

} // namespace ks
