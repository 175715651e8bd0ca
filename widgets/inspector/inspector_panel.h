#pragma once

#include "project/art/art.h"
#include "widgets/inspector/picked.h"
#include "widgets/inspector/sections/sections.h"

#include <QScrollArea>

class QVBoxLayout;

namespace ks {

class EditorContext;

/// The values of whatever is picked, as a column of sections.
class InspectorPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit InspectorPanel(EditorContext& context, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Slot {
        SectionKind kind;
        /// Made when it is first needed.
        Section* section = nullptr;
    };

    void followDocument();
    void refresh();
    void followPlayhead();
    Id frameAtPlayhead();

    EditorContext& m_context;
    Picked m_picked;
    std::vector<Slot> m_slots;
    QVBoxLayout* m_column;
    ArtLibrary m_shownArt;
    Id m_shownFrame = kNoId;
};

} // namespace ks
