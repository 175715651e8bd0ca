#pragma once

#include "widgets/common/context/edit_target.h"
#include "widgets/common/input/pan_zoom.h"

#include <QWidget>

class QStackedLayout;

namespace ks {

class ArtNotice;
class EditorContext;
class LayerList;
class SheetSlicer;
class SheetView;
class SlicingForm;

/// The picked sheet with its frames, and everything that slices it.
class SheetPanel : public QWidget, public EditTarget, public ZoomTarget {
    Q_OBJECT

public:
    explicit SheetPanel(EditorContext& context, QWidget* parent = nullptr);

    bool handleEdit(EditCommand edit) override;
    bool nudge(QPoint delta) override;
    void zoomToFit() override;
    void zoomBy(int steps) override;
    void zoomToActualSize() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addTools();
    QWidget* makeToolBar();
    QWidget* makeSideColumn();
    QAction* command(const QString& id) const;
    void refresh();

    EditorContext& m_context;
    SheetSlicer* m_slicer;
    SheetView* m_view;
    LayerList* m_layers;
    SlicingForm* m_form = nullptr;
    ArtNotice* m_notice = nullptr;
    QStackedLayout* m_pages;
};

} // namespace ks
