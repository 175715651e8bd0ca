#include "widgets/shell/preferences/general_page.h"

#include "widgets/common/context/commands.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/text/translation.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

namespace ks {
namespace {

/// QAction::trigger() would pass over a command that does not apply to what is open just now.
void switchCommand(QAction& action, bool on) {
    action.setChecked(on);
    emit action.triggered(on);
}

} // namespace

GeneralPage::GeneralPage(const Commands& commands)
    : m_commands(commands), m_form(new QFormLayout(this)) {
    m_form->setHorizontalSpacing(24);
    m_form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    addChoice("preferences.theme", tr("Theme"), {"view.darkTheme", "view.lightTheme"});
    addLanguage();
    addChoice("preferences.backdrop", tr("Backdrop"),
              {"view.checkerboard", "view.backdropColor", "view.backdropPicture"});
    addSwitches({}, {"view.pictureFromOrigin"});
    addSwitches(tr("Canvas"), {"view.onionSkin", "view.grid", "view.origin", "view.guides"});
    addSwitches(tr("Timeline"), {"timeline.snap", "timeline.frames", "timeline.compact"});
    addSwitches(tr("Window"),
                {"view.sideBySide", "view.leftArea", "view.bottomArea", "view.rightArea"});
}

void GeneralPage::addLanguage() {
    auto* box = new ChoiceBox("preferences.language", tr("Language"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItem(tr("The system's"), QString());
    for (const Language& language : availableLanguages()) {
        box->addItem(language.name, language.code);
    }
    box->setCurrentIndex(std::max(0, box->findData(chosenLanguage())));
    auto* note = new QLabel(tr("The language changes when you next start Kinesprite."));
    note->setObjectName("preferences.languageNote");
    note->setForegroundRole(QPalette::PlaceholderText);
    m_form->addRow(tr("Language"), box);
    m_form->addRow(QString(), note);
    m_form->setRowVisible(note, false);
    connect(box, &QComboBox::activated, this, [this, box, note] {
        chooseLanguage(box->currentData().toString());
        m_form->setRowVisible(note, true);
    });
}

void GeneralPage::addChoice(const QString& name, const QString& label, const QStringList& ids) {
    auto* box = new ChoiceBox(name, label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const QString& id : ids) {
        QAction* action = m_commands.find(id);
        const int index = box->count();
        box->addItem(action->iconText());
        const auto follow = [box, index](bool on) {
            if (on) {
                box->setCurrentIndex(index);
            }
        };
        connect(action, &QAction::toggled, box, follow);
        follow(action->isChecked());
    }
    connect(box, &QComboBox::activated, this,
            [this, ids](int index) { switchCommand(*m_commands.find(ids[index]), true); });
    m_form->addRow(label, box);
}

void GeneralPage::addSwitches(const QString& label, const QStringList& ids) {
    auto* column = new QVBoxLayout;
    column->setContentsMargins(0, 2, 0, 6);
    column->setSpacing(4);
    for (const QString& id : ids) {
        QAction* action = m_commands.find(id);
        auto* box = new QCheckBox(action->iconText());
        box->setObjectName("preferences." + id);
        box->setChecked(action->isChecked());
        m_commands.followKeys(box, [box, action] { box->setToolTip(action->toolTip()); });
        connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
        connect(box, &QCheckBox::clicked, action,
                [action](bool on) { switchCommand(*action, on); });
        column->addWidget(box);
    }
    m_form->addRow(label, column);
}

} // namespace ks
