#include "widgets/sheet/sheet_panel.h"

#include "editing/document.h"
#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/sheet/art_notice.h"
#include "widgets/sheet/flip_preview.h"
#include "widgets/sheet/layer_list.h"
#include "widgets/sheet/sheet_commands.h"
#include "widgets/sheet/sheet_drags.h"
#include "widgets/sheet/sheet_slicer.h"
#include "widgets/sheet/sheet_view.h"
#include "widgets/sheet/shown_sheet.h"
#include "widgets/sheet/slicing_form.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QScrollArea>
#include <QStackedLayout>

namespace ks {

SheetPanel::SheetPanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_slicer(new SheetSlicer(context, this)),
      m_view(new SheetView(context)), m_layers(new LayerList(context)),
      m_pages(new QStackedLayout(this)) {
    setObjectName("sheetPanel");
    setFocusProxy(m_view);
    new SheetCommands(context, *m_slicer, this);
    addTools();
    for (const char* id : {"sheet.makeClip", "sheet.nameFrames", "sheet.merge", "sheet.split",
                           "sheet.deleteFrames"}) {
        m_view->addAction(command(id));
    }

    auto* main = new QVBoxLayout;
    main->addWidget(makeToolBar());
    m_notice = new ArtNotice(command("sheet.relink"), command("sheet.removeMissing"));
    main->addWidget(m_notice);
    main->addWidget(m_view, 1);
    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->setSpacing(0);
    columns->addLayout(main, 1);
    columns->addWidget(makeSideColumn());
    QLabel* hint = makeEmptyHint({});
    context.commands().followKeys(hint, [this, hint] {
        hint->setText(tr("Drop a sprite sheet on the window, or press %1.")
                          .arg(m_context.commands().keyOf("file.import")));
    });
    m_pages->addWidget(hint);
    m_pages->addWidget(page);

    for (const auto signal :
         {&Document::projectChanged, &Document::artChanged, &Document::selectionChanged}) {
        connect(&context.document(), signal, this, &SheetPanel::refresh);
    }
}

QAction* SheetPanel::command(const QString& id) const {
    return m_context.commands().find(id);
}

void SheetPanel::addTools() {
    auto* group = new QActionGroup(this);
    const auto addTool = [&](CommandSpec spec, SheetView::Tool tool) {
        spec.checkable = true;
        return group->addAction(m_context.commands().add(spec, this, [this, tool] {
            // Choosing a tool again puts it away, so that one key goes there and back.
            const bool again = m_view->tool() == tool && isVisible();
            m_view->setTool(again ? SheetView::Tool::Select : tool);
            if (again) {
                command("sheet.selectTool")->setChecked(true);
            }
            m_context.reveal(EditorContext::View::Sheet);
            m_view->setFocus();
        }));
    };
    QAction* select = addTool({"sheet.selectTool",
                               tr("Select Frames"),
                               Menu::Sheet,
                               0,
                               {},
                               "select",
                               tr("Selects frames, and drags them to the timeline.")},
                              SheetView::Tool::Select);
    addTool({"sheet.frameTool", tr("Draw Frames"), Menu::Sheet, 0, "R", "draw-frame",
             tr("Draws, moves and resizes the frames' rectangles.")},
            SheetView::Tool::Frame);
    addTool({"sheet.eyedropper",
             tr("Pick Colour Key"),
             Menu::Sheet,
             0,
             {},
             "color-key",
             tr("Makes the colour that you click transparent.")},
            SheetView::Tool::Eyedropper);
    select->setChecked(true);
    connect(m_view, &SheetView::pickAbandoned, select, &QAction::trigger);
    connect(m_view, &SheetView::colorPicked, this, [this, select](QRgb color) {
        m_slicer->setKey(color);
        select->trigger();
    });
}

QWidget* SheetPanel::makeToolBar() {
    QToolBar* bar = makePanelBar("sheetBar");
    bar->addActions({command("sheet.selectTool"), command("sheet.frameTool")});
    bar->addSeparator();
    for (QAction* action : {command("sheet.makeClip"), command("sheet.clipPerRow")}) {
        bar->addAction(action);
        static_cast<QToolButton*>(bar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar->addSeparator();
    bar->addActions({command("sheet.nameFrames"), command("sheet.merge"), command("sheet.split"),
                     command("sheet.deleteFrames")});
    bar->addSeparator();
    bar->addAction(command("sheet.detect"));
    return bar;
}

QWidget* SheetPanel::makeSideColumn() {
    m_form = new SlicingForm(m_context, *m_slicer, command("sheet.eyedropper"));
    auto* preview = new FlipPreview(m_context);
    preview->setMaximumHeight(200);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(8, 4, 8, 0);
    layout->setSpacing(3);
    layout->addWidget(preview, 100);
    layout->addWidget(m_layers);
    layout->addWidget(m_form);
    layout->addStretch(1);

    auto* scroll = new QScrollArea;
    scroll->setObjectName("sheetColumn");
    scroll->setWidget(column);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFixedWidth(std::max(220, column->minimumSizeHint().width() + 14));
    return scroll;
}

void SheetPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Sheet* sheet = shownSheet(m_context.document());
    m_pages->setCurrentIndex(sheet == nullptr ? 0 : 1);
    m_notice->describe(sheet,
                       sheet ? m_context.document().art().value(sheet->id).error : QString());
    m_view->refresh();
    m_form->refresh();
    m_layers->refresh();
}

void SheetPanel::showEvent(QShowEvent* /*event*/) {
    m_slicer->setActive(true);
    refresh();
}

void SheetPanel::hideEvent(QHideEvent* /*event*/) {
    m_slicer->setActive(false);
}

bool SheetPanel::handleEdit(EditCommand edit) {
    Document& document = m_context.document();
    const Sheet* sheet = shownSheet(document);
    if (sheet != nullptr && edit == EditCommand::SelectAll) {
        pickFrames(document, frameIds(*sheet));
        return true;
    }
    if (document.selection().focus != Selection::Focus::Frames || pickedFrames(document).empty()) {
        return false;
    }
    if (edit == EditCommand::Delete) {
        command("sheet.deleteFrames")->trigger();
    } else if (edit == EditCommand::Rename) {
        command("sheet.nameFrames")->trigger();
    }
    return edit == EditCommand::Delete || edit == EditCommand::Rename;
}

bool SheetPanel::nudge(QPoint delta) {
    Document& document = m_context.document();
    const std::vector<Id> frames = pickedFrames(document);
    if (m_view->tool() != SheetView::Tool::Frame || frames.empty() ||
        document.selection().focus != Selection::Focus::Frames) {
        return false;
    }
    if (const QPoint by = movementWithin(document, m_view->sheetRect(), delta); !by.isNull()) {
        document.edit(
            tr("Move Frames"), [&](Project& project) { moveFrames(project, frames, by); },
            "sheet.nudge");
    }
    return true;
}

void SheetPanel::zoomToFit() {
    m_view->zoomToFit();
}

void SheetPanel::zoomBy(int steps) {
    m_view->zoomBy(steps);
}

void SheetPanel::zoomToActualSize() {
    m_view->zoomToActualSize();
}

} // namespace ks
