#pragma once

#include "widgets/common/context/edit_target.h"
#include "widgets/library/library_outline.h"

#include <QObject>

namespace ks {

class EditorContext;
class LibraryTree;

/// Makes, names, moves, copies and deletes what the library lists.
class LibraryCommands : public QObject {
    Q_OBJECT

public:
    LibraryCommands(EditorContext& context, LibraryTree& tree);

    bool handleEdit(EditCommand command);
    /// What New Character would be made of: what is picked together, or else the folder of what is.
    std::vector<Id> castItems() const;

private:
    void addCommands();
    void newClip();
    void newAnimation();
    void newCharacter();
    void rename(const LibraryPlace& place, const QString& name);
    void renameMany();
    void reorder(int direction);
    void moveInto(const QStringList& folders, const std::vector<Id>& items, const QString& into);
    void duplicate();
    void copy();
    bool paste();
    void askToDelete();

    EditorContext& m_context;
    LibraryTree& m_tree;
};

} // namespace ks
