#pragma once

#include "project/id.h"
#include "widgets/common/edit_target.h"

#include <QWidget>

#include <vector>

class QLineEdit;

namespace ks {

class EditorContext;
class LibraryTree;

/// The project's sheets, clips and animations, with the commands that make and remove them.
class LibraryPanel : public QWidget, public EditTarget {
    Q_OBJECT

public:
    explicit LibraryPanel(EditorContext& context, QWidget* parent = nullptr);

    /// The window may take it to a place of its own.
    QWidget* filterField() const;

    bool handleEdit(EditCommand command) override;

private:
    void setUpFilter();
    void addCommands();
    void move(int places);
    void newClip();
    void newAnimation();
    void duplicate(const std::vector<Id>& items);
    void askToDelete(const std::vector<Id>& items);
    void showContextMenu(QPoint position);

    EditorContext& m_context;
    LibraryTree* m_tree;
    QLineEdit* m_filter;
};

} // namespace ks
