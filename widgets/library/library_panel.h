#pragma once

#include "widgets/common/context/edit_target.h"

#include <QWidget>

class QLineEdit;

namespace ks {

class EditorContext;
class LibraryCommands;
class LibraryTree;

/// The project's sheets, clips, animations and characters, in their folders.
class LibraryPanel : public QWidget, public EditTarget {
    Q_OBJECT

public:
    explicit LibraryPanel(EditorContext& context, QWidget* parent = nullptr);

    /// The window may take it to a place of its own.
    QWidget* filterField() const;

    bool handleEdit(EditCommand command) override;

private:
    void setUpFilter();
    QWidget* makeCharacterOffer();
    void showContextMenu(QPoint position);

    EditorContext& m_context;
    LibraryTree* m_tree;
    LibraryCommands* m_commands;
    QLineEdit* m_filter;
};

} // namespace ks
