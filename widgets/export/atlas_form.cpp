#include "widgets/export/atlas_form.h"

#include "runtime/limits.h"
#include "runtime/pixels/page_format.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/export/export_setup.h"
#include "widgets/export/form_parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

namespace ks {

AtlasForm::AtlasForm(ExportSetup& setup, QWidget* parent) : QWidget(parent), m_setup(setup) {
    QFormLayout* form = makeExportForm(this);
    form->addRow(makeBoldLabel(tr("Atlas, for all targets")));
    NumberField* size = number("exportPageSize", tr("The largest width and height of a page"),
                               &AtlasSettings::maxPageSize, 1, limits::kPictureSide);
    size->setSingleStep(64);
    addExportRow(form, tr("&Largest page"),
                 {size, check("exportPowerOfTwo", tr("Power of two"),
                              tr("Each side of a page is 64, 128, 256 and so on."),
                              &AtlasSettings::powerOfTwo)});
    addExportRow(form, tr("&Padding"),
                 {number("exportPadding", tr("Empty pixels between frames"),
                         &AtlasSettings::padding, 0, limits::kPictureSide)});
    addExportRow(form, tr("E&xtrude"),
                 {number("exportExtrude",
                         tr("How far edge pixels are repeated, so that filtering cannot bleed"),
                         &AtlasSettings::extrude, 0, runtime::kMaxExtrusion)});
    addExportRow(form, tr("&Border"),
                 {number("exportBorder", tr("Empty pixels along a page's edges"),
                         &AtlasSettings::border, 0, limits::kPictureSide)});
    form->addRow(check("exportTrim", tr("Trim transparent edges"),
                       tr("Frames keep their size and place; only the atlas shrinks."),
                       &AtlasSettings::trim));
    form->addRow(check("exportDropUnused", tr("Leave out unused frames"),
                       tr("Frames that no clip shows are not exported."),
                       &AtlasSettings::dropUnused));
    QCheckBox* smallest = check("exportSmallest", tr("Smallest pack, slower to load"),
                                tr("The pixels stay exact."), &AtlasSettings::smallestPack);
    form->addRow(smallest);
    connect(&setup, &ExportSetup::changed, this, [this, smallest] {
        smallest->setVisible(m_setup.current() != nullptr && writesPack(*m_setup.current()));
    });
}

NumberField* AtlasForm::number(const QString& name, const QString& label,
                               int AtlasSettings::* member, int least, int most) {
    auto* field = new NumberField(name, label);
    field->setRange(least, most);
    field->setSuffix(tr(" px"));
    connect(field, &NumberField::edited, this, [this, name, member](double value) {
        m_setup.changeAtlas(name, [=](AtlasSettings& atlas) { atlas.*member = int(value); });
    });
    connect(&m_setup, &ExportSetup::changed, field,
            [this, field, member] { field->showValue(m_setup.atlas().*member); });
    return field;
}

QCheckBox* AtlasForm::check(const QString& name, const QString& text, const QString& tip,
                            bool AtlasSettings::* member) {
    QCheckBox* box = makeFormCheck(name, text, tip);
    connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
        m_setup.changeAtlas({}, [=](AtlasSettings& atlas) { atlas.*member = on; });
    });
    connect(&m_setup, &ExportSetup::changed, box,
            [this, box, member] { box->setChecked(m_setup.atlas().*member); });
    return box;
}

} // namespace ks
