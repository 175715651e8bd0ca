#include "widgets/export/render_form.h"

#include "compile/footage/shoot.h"
#include "project/queries/lookup.h"
#include "widgets/common/controls/color_popup.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/picker.h"
#include "widgets/export/export_setup.h"
#include "widgets/export/form_parts.h"
#include "widgets/theme/icons.h"

#include <QFormLayout>
#include <QLabel>

namespace ks {

RenderForm::RenderForm(ExportSetup& setup, const Thumbnails& thumbnails, QWidget* parent)
    : QWidget(parent), m_setup(setup),
      m_subject(new PickerBox("exportSubject", tr("What to draw"), thumbnails,
                              [&setup] { return pickerEntries(setup.project(), Playables::All); })),
      m_scale(new NumberField("exportScale", tr("Scale; pixels stay crisp"))),
      m_rate(new NumberField("exportRate",
                             tr("Pictures a second; 0 for a clip's own steps, or the project's "
                                "frame rate"))),
      m_from(new TimeField("exportFrom", tr("Where to start"))),
      m_to(new TimeField("exportTo", tr("Where to stop; 0 for the end, or one whole loop"))),
      m_background(new ChoiceBox("exportBackground", tr("Background"))) {
    m_scale->setDecimals(2);
    m_scale->setRange(kLeastRenderScale, kMostRenderScale);
    m_scale->setSuffix(QStringLiteral(" ×"));
    m_rate->setDecimals(2);
    m_rate->setRange(0, kMostRenderRate);
    m_rate->setSuffix(tr(" fps"));
    m_rate->setSpecialValueText(tr("Automatic"));
    m_from->setCaption(tr("from"));
    m_to->setCaption(tr("to"));
    m_to->setSpecialValueText(tr("the end"));

    QFormLayout* form = makeExportForm(this);
    form->addRow(makeBoldLabel(tr("Picture")));
    addExportRow(form, tr("&Draw"), {m_subject});
    addExportRow(form, tr("&Scale"), {m_scale});
    addExportRow(form, tr("Frame &rate"), {m_rate});
    addExportRow(form, tr("&Time"), {m_from, m_to});
    addExportRow(form, tr("Back&ground"), {m_background});
    connectFields();
}

void RenderForm::connectFields() {
    connect(m_subject, &PickerBox::chosen, this,
            [this](const PickerEntry& entry) { m_setup.setSubject(entry.id); });
    connect(m_scale, &NumberField::edited, this, [this](double scale) {
        change("exportScale", [=](RenderSettings& render) { render.scale = scale; });
    });
    connect(m_rate, &NumberField::edited, this, [this](double rate) {
        change("exportRate", [=](RenderSettings& render) {
            render.frameRate = rate > 0 ? std::optional(rate) : std::nullopt;
        });
    });
    connect(m_from, &TimeField::timeEdited, this, [this](Ticks from) {
        change("exportFrom", [=](RenderSettings& render) { render.from = from; });
    });
    connect(m_to, &TimeField::timeEdited, this, [this](Ticks to) {
        change("exportTo", [=](RenderSettings& render) {
            render.to = to > 0 ? std::optional(to) : std::nullopt;
        });
    });
    connect(m_background, &QComboBox::activated, this, &RenderForm::chooseBackground);
    connect(&m_setup, &ExportSetup::changed, this, &RenderForm::showSettings);
}

void RenderForm::change(const QString& field, const std::function<void(RenderSettings&)>& edit) {
    m_setup.changeTarget(field, [&](ExportTarget& target) {
        if (target.render) {
            edit(*target.render);
        }
    });
}

void RenderForm::showSettings() {
    const ExportTarget* target = m_setup.current();
    if (target == nullptr || !target->render) {
        return;
    }
    const RenderSettings& render = *target->render;
    const Project& project = m_setup.project();
    m_subject->showChoice(render.subject, nameOf(project, render.subject));
    m_scale->showValue(render.scale);
    m_rate->showValue(render.frameRate.value_or(0));
    m_from->showTime(render.from, project.frameRate);
    m_to->showTime(render.to.value_or(0), project.frameRate);
    m_rate->setEnabled(target->format != "png");
    m_to->setEnabled(target->format != "png");
    showBackground(render.background);
}

void RenderForm::showBackground(QRgb background) {
    const auto add = [this](QRgb colour, const QString& name) {
        QPixmap swatch(14, 14);
        swatch.fill(QColor::fromRgba(colour));
        m_background->addItem(colour == 0 ? themedIcon("checkerboard") : swatch, name, colour);
    };
    m_background->clear();
    add(0, tr("Transparent"));
    add(qRgb(255, 255, 255), tr("White"));
    add(qRgb(0, 0, 0), tr("Black"));
    if (m_background->findData(background) < 0) {
        add(background, QColor(background).name());
    }
    m_background->addItem(tr("Other colour…"));
    m_background->setCurrentIndex(m_background->findData(background));
}

void RenderForm::chooseBackground(int index) {
    const auto apply = [this](QRgb colour) {
        change({}, [=](RenderSettings& render) { render.background = colour; });
    };
    if (const QVariant colour = m_background->itemData(index); colour.isValid()) {
        apply(colour.toUInt());
        return;
    }
    const QRgb before = m_setup.current()->render->background;
    showBackground(before);
    auto* popup = new ColorPopup(*m_background, before == 0 ? qRgb(255, 255, 255) : before, false);
    m_setup.beginGesture();
    connect(popup, &ColorPopup::picked, this, apply);
    connect(popup, &ColorPopup::finished, this, [this, apply, before](bool accepted) {
        if (!accepted) {
            apply(before);
        }
        m_setup.endGesture(accepted);
    });
    popup->show();
}

} // namespace ks
