#include "widgets/timeline/easing_menu.h"

#include "widgets/common/context/editor_context.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/easing_editor.h"
#include "widgets/timeline/easing_presets.h"
#include "widgets/timeline/view/timeline_view.h"

#include <QFrame>
#include <QMenu>
#include <QScreen>
#include <QVBoxLayout>

namespace ks {

Document::Edit EasingMenu::editTo(const Easing& easing) const {
    return [set = m_set, easing](Project& project) { set(project, easing); };
}

void EasingMenu::addTo(QMenu& menu) const {
    Document& document = m_view.context().document();
    for (const EasingPreset& preset : easingPresets()) {
        QAction* action = menu.addAction(
            easingIcon(preset.easing), preset.name, &menu,
            [&document, edit = editTo(preset.easing)] { document.edit(tr("Set Easing"), edit); });
        action->setCheckable(true);
        action->setChecked(isSameCurve(preset.easing, m_current));
    }
    menu.addSeparator();
    menu.addAction(themedIcon("easing"), tr("Edit Curve…"), &menu,
                   [self = *this] { self.showCurveEditor(); });
}

void EasingMenu::showCurveEditor() const {
    Document& document = m_view.context().document();
    auto* popup = new QFrame(&m_view, Qt::Popup);
    popup->setObjectName("easingPopup");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* editor = new EasingEditor;
    editor->setEasing(m_current);
    auto* column = new QVBoxLayout(popup);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(editor);

    QObject::connect(editor, &EasingEditor::dragStarted, popup,
                     [&document] { document.beginGesture(tr("Edit Curve")); });
    QObject::connect(editor, &EasingEditor::dragFinished, &document, &Document::commitGesture);
    QObject::connect(editor, &EasingEditor::dragCancelled, &document, &Document::cancelGesture);
    QObject::connect(&document, &Document::gestureEnded, editor, &EasingEditor::cancelDrag);
    QObject::connect(
        editor, &EasingEditor::edited, popup, [self = *this, &document](const Easing& easing) {
            document.isInGesture() ? document.updateGesture(self.editTo(easing))
                                   : document.edit(tr("Set Easing"), self.editTo(easing));
        });
    // The key that it edits may be gone by then.
    QObject::connect(&document, &Document::selectionChanged, popup, &QWidget::close);

    const QRect screen = m_view.screen()->availableGeometry();
    QRect place(0, 0, 220, 250);
    place.moveCenter(m_view.viewport()->mapToGlobal(m_view.toViewport(m_anchor)) -
                     QPoint(0, place.height() / 2 + 16));
    place.moveTo(std::max(screen.left(), std::min(place.left(), screen.right() - place.width())),
                 std::max(screen.top(), place.top()));
    popup->setGeometry(place);
    popup->show();
}

} // namespace ks
