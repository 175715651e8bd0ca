#pragma once

#include "project/id.h"
#include "widgets/common/edit_target.h"

#include <QWidget>

#include <vector>

namespace ks {

class EditorContext;
class LibraryTree;

/// The project's sheets, clips and animations, with the commands that make and remove them.
class LibraryPanel : public QWidget, public EditTarget {
    Q_OBJECT

public:
    explicit LibraryPanel(EditorContext& context, QWidget* parent = nullptr);

    bool handleEdit(EditCommand command) override;

private:
    void addCommands();
    void newClip();
    void newAnimation();
    void duplicate(const std::vector<Id>& items);
    void askToDelete(const std::vector<Id>& items);
    void showContextMenu(QPoint position);

    EditorContext& m_context;
    LibraryTree* m_tree;
};

} // namespace ks
