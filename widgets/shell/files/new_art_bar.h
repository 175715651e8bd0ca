#pragma once

#include "editing/new_art_watch.h"
#include "widgets/common/context/jobs.h"

#include <QSet>
#include <QWidget>

class QLabel;

namespace ks {

class EditorContext;

/// Offers the new files of linked folders, or brings them in if the artist has chosen that.
class NewArtBar : public QWidget {
    Q_OBJECT

public:
    explicit NewArtBar(EditorContext& context);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followFiles();
    void import(const QStringList& files, bool opens);
    void importAlways();

    EditorContext& m_context;
    NewArtWatch m_watch;
    QLabel* m_text;
    QStringList m_offered;
    /// Files that have come in, or have failed to. After an undo they are offered, and not brought
    /// in again.
    QSet<QString> m_tried;
    Jobs::Handle m_importing;
};

} // namespace ks
