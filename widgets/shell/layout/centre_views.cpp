#include "widgets/shell/layout/centre_views.h"

#include "widgets/canvas/canvas_panel.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/controls/controls.h"
#include "widgets/contact/contact_sheet_panel.h"
#include "widgets/review/review_panel.h"
#include "widgets/sheet/sheet_panel.h"
#include "widgets/shell/files/new_art_bar.h"
#include "widgets/shell/layout/warning_bar.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace ks {
namespace {

enum CentreTab { CanvasTab, SheetTab, ContactTab, ReviewTab };

constexpr const char* kSideBySideKey = "window/sideBySide";

} // namespace

CentreViews::CentreViews(EditorContext& context)
    : m_context(context), m_tabs(new QTabBar), m_canvas(new CanvasPanel(context)),
      m_others(new QStackedWidget) {
    m_others->addWidget(new SheetPanel(context));
    m_others->addWidget(new ContactSheetPanel(context));
    auto* review = new ReviewPanel(context);
    m_others->addWidget(review);
    auto* splitter = new QSplitter;
    splitter->setObjectName("viewSplitter");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_canvas);
    splitter->addWidget(m_others);

    m_tabs->setObjectName("viewTabs");
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    // Holding a drag over a tab opens it.
    m_tabs->setAcceptDrops(true);
    m_tabs->setChangeCurrentOnDrag(true);
    addTab("view.canvas", tr("Canvas"), "canvas", "F5");
    addTab("view.sheet", tr("Sheet"), "sheet", "F6");
    addTab("view.contactSheet", tr("Contact Sheet"), "contact-sheet", "F7");
    connect(review, &ReviewPanel::begun, this, [this] {
        m_tabs->setCurrentIndex(m_tabs->count() > ReviewTab
                                    ? ReviewTab
                                    : m_tabs->addTab(themedIcon("import"), tr("Imported")));
    });
    connect(review, &ReviewPanel::ended, this, [this] {
        m_tabs->setCurrentIndex(m_tabs->currentIndex() == ReviewTab ? CanvasTab
                                                                    : m_tabs->currentIndex());
        m_tabs->removeTab(ReviewTab);
    });

    m_sideBySide = context.commands().addToggle(
        {"view.sideBySide", tr("Side by Side"), Menu::View, 0, "F8", "side-by-side",
         tr("Keeps the canvas next to the sheet or the contact sheet.")},
        this, [this](bool on) {
            QSettings().setValue(kSideBySideKey, on);
            if (on && isVisible() && m_tabs->currentIndex() == CanvasTab) {
                m_tabs->setCurrentIndex(SheetTab);
            }
            arrange();
        });
    m_sideBySide->setChecked(QSettings().value(kSideBySideKey).toBool());
    QToolButton* split = makeIconButton("sideBySide", "side-by-side", tr("Side by side"));
    split->setDefaultAction(m_sideBySide);

    auto* top = new QHBoxLayout;
    top->addWidget(m_tabs, 1);
    top->addWidget(split);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(new WarningBar(context));
    layout->addWidget(new NewArtBar(context));
    layout->addWidget(splitter, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, &CentreViews::arrange);
    connect(&context, &EditorContext::revealRequested, this, &CentreViews::reveal);
    arrange();
}

void CentreViews::addTab(const QString& id, const QString& title, const QString& icon,
                         const QString& shortcut) {
    const int index = m_tabs->addTab(themedIcon(icon), title);
    const QAction* action =
        m_context.commands().add({id, title, Menu::View, 0, shortcut, icon}, this,
                                 [this, index] { m_tabs->setCurrentIndex(index); });
    m_context.commands().followKeys(
        this, [this, index, action] { m_tabs->setTabToolTip(index, action->toolTip()); });
}

void CentreViews::reveal(EditorContext::View view) {
    if (view == EditorContext::View::Canvas && m_canvas->isHidden()) {
        m_tabs->setCurrentIndex(CanvasTab);
    } else if (view == EditorContext::View::Sheet) {
        m_tabs->setCurrentIndex(SheetTab);
    } else if (view == EditorContext::View::ContactSheet) {
        m_tabs->setCurrentIndex(ContactTab);
    }
}

void CentreViews::arrange() {
    const int tab = m_tabs->currentIndex();
    const bool showsCanvas = tab == CanvasTab || m_sideBySide->isChecked();
    // Hiding comes first, or for a moment the window would need room for both.
    if (!showsCanvas) {
        m_canvas->hide();
    }
    if (tab != CanvasTab) {
        m_others->setCurrentIndex(tab - SheetTab);
    }
    m_others->setVisible(tab != CanvasTab);
    m_canvas->setVisible(showsCanvas);
    m_context.showHint({});
}

} // namespace ks
