#include "widgets/export/outfit_form.h"

#include "project/queries/facings.h"
#include "project/queries/part.h"
#include "project/queries/skins.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/text/menu_text.h"
#include "widgets/export/export_setup.h"
#include "widgets/export/form_parts.h"

#include <QFormLayout>
#include <QMenu>

#include <algorithm>

namespace ks {
namespace {

enum OutfitRow : std::uint8_t { WearRow, FacingRow };

/// A drop-down box that opens a menu.
class MenuBox : public ChoiceBox {
public:
    MenuBox(const QString& name, const QString& label, std::function<void(QMenu&)> fill)
        : ChoiceBox(name, label), m_fill(std::move(fill)) {}

    void showPopup() override { showMenu(m_fill); }

private:
    std::function<void(QMenu&)> m_fill;
};

/// A tab would start the column of shortcuts.
QString asOneColumn(const QString& name) {
    return asMenuText(name).replace('\t', ' ');
}

QString facingTitle(double degrees) {
    const QHash<double, QString> titles{
        {0, OutfitForm::tr("Right")},  {45, OutfitForm::tr("Down and right")},
        {90, OutfitForm::tr("Down")},  {135, OutfitForm::tr("Down and left")},
        {180, OutfitForm::tr("Left")}, {225, OutfitForm::tr("Up and left")},
        {270, OutfitForm::tr("Up")},   {315, OutfitForm::tr("Up and right")}};
    return titles.value(degrees, QStringLiteral("%1°").arg(degrees));
}

} // namespace

OutfitForm::OutfitForm(ExportSetup& setup, QWidget* parent)
    : QWidget(parent), m_setup(setup), m_form(makeExportForm(this)),
      m_outfit(new MenuBox("exportWear", tr("The skins to draw into the frames"),
                           [this](QMenu& menu) { fillMenu(menu); })),
      m_facing(new ChoiceBox("exportFacing", tr("Which way it faces"))) {
    addExportRow(m_form, tr("We&ar"), {m_outfit});
    addExportRow(m_form, tr("Fa&cing"), {m_facing});
    connect(m_facing, &QComboBox::activated, this, [this](int index) {
        const double facing = m_facing->itemData(index).toDouble();
        m_setup.changeTarget({}, [=](ExportTarget& target) { target.render->facing = facing; });
    });
    connect(&setup, &ExportSetup::changed, this, &OutfitForm::showTarget);
}

void OutfitForm::fillMenu(QMenu& menu) {
    menu.addAction(tr("What the Editor Wears"), this, [this] { wear(m_setup.editorsOutfit()); });
    menu.addAction(tr("No Skins"), this, [this] { wear({}); });
    menu.addSeparator();
    const Project& project = m_setup.project();
    QStringList used = slotsOf(project);
    used.removeIf([&](const QString& slot) {
        return std::ranges::none_of(project.skins,
                                    [&](const auto& skin) { return skin->slot == slot; });
    });
    for (const QString& slot : std::as_const(used)) {
        addSkins(used.size() == 1 ? menu : *menu.addMenu(asOneColumn(slot)), slot);
    }
}

void OutfitForm::addSkins(QMenu& menu, const QString& slot) {
    const Project& project = m_setup.project();
    const QStringList worn = m_setup.current()->wear;
    QStringList others = worn;
    others.removeIf([&](const QString& name) {
        const Skin* skin = findSkin(project, name);
        return skin == nullptr || skin->slot == slot;
    });
    const auto add = [&](const QString& text, const QStringList& outfit, bool isWorn) {
        QAction* action = menu.addAction(text, this, [this, outfit] { wear(outfit); });
        action->setCheckable(true);
        action->setChecked(isWorn);
    };
    add(slot == kBodySlot ? tr("The Sheets' Own Art") : tr("Nothing"), others, others == worn);
    for (const auto& skin : project.skins) {
        if (skin->slot == slot) {
            add(asOneColumn(skin->name), others + QStringList{skin->name},
                worn.contains(skin->name));
        }
    }
}

void OutfitForm::wear(const QStringList& skins) {
    m_setup.changeTarget({}, [&](ExportTarget& target) { target.wear = skins; });
}

void OutfitForm::showTarget() {
    const ExportTarget* target = m_setup.current();
    const ExportFormat* format = target != nullptr ? findExportFormat(target->format) : nullptr;
    if (format == nullptr) {
        hide();
        return;
    }
    const Project& project = m_setup.project();
    const bool wears = !target->wear.isEmpty() || (!format->keepsSkins && !project.skins.empty());
    m_outfit->clear();
    m_outfit->addItem(target->wear.isEmpty() ? tr("No skins") : firstAndHowManyMore(target->wear));
    m_outfit->setToolTip(plainToolTip(target->wear.isEmpty() ? m_outfit->accessibleName()
                                                             : target->wear.join(", ")));
    const std::vector<double> facings = target->render && !allFacings(project).empty()
                                            ? allFacings(partOf(project, {target->render->subject}))
                                            : std::vector<double>();
    const bool turns = facings.size() > 1;
    if (turns) {
        showFacings(facings, target->render->facing);
    }
    m_form->setRowVisible(WearRow, wears);
    m_form->setRowVisible(FacingRow, turns);
    setVisible(wears || turns);
}

void OutfitForm::showFacings(const std::vector<double>& facings, double chosen) {
    m_facing->clear();
    for (const double facing : facings) {
        m_facing->addItem(facingTitle(facing), facing);
    }
    m_facing->setCurrentIndex(int(nearestFacing(facings, false, chosen).index));
}

} // namespace ks
