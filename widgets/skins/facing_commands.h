#pragma once

#include "widgets/skins/sheet_rows.h"

#include <QObject>

class QAction;

namespace ks {

class EditorContext;

/// The commands that give the picked sheets and clips facings, and take them apart again. The data
/// of each action says whether it is so likely to be wanted that the inspector should offer it.
class FacingCommands : public QObject {
    Q_OBJECT

public:
    FacingCommands(EditorContext& context, QWidget* panel);

private:
    struct RowSource {
        Id sheet = kNoId;
        SheetRows rows;
    };

    std::vector<const Clip*> pickedClips() const;
    std::vector<RowSource> pickedRows() const;
    std::vector<DirectionGroup> pickedGroups() const;
    void enableCommands();
    void offerOrders();
    /// `make` returns the clips to open.
    void makeFacings(const QString& name, const std::function<std::vector<Id>(Project&)>& make);
    void split();
    void mirror();

    EditorContext& m_context;
    QWidget* m_panel;
    QAction* m_fromRows = nullptr;
    QAction* m_join = nullptr;
    QAction* m_split = nullptr;
    QAction* m_mirror = nullptr;
};

} // namespace ks
