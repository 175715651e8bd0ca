#pragma once

#include <QWidget>

class QLabel;

namespace ks {

class EditorContext;
class ReviewGrid;
struct AddedArt;
struct FolderImport;

/// Shows what a large import brought, so that a wrong guess is seen and mended at once.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPanel(EditorContext& context, QWidget* parent = nullptr);

signals:
    /// It has something to show, or no longer has.
    void begun();
    void ended();

private:
    void review(const FolderImport& imported, const AddedArt& added);
    void end();

    ReviewGrid* m_grid;
    QLabel* m_summary;
};

} // namespace ks
