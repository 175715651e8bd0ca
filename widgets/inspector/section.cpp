#include "widgets/inspector/section.h"

#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/color_popup.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/input/keys.h"
#include "widgets/common/look/checkerboard.h"
#include "widgets/timeline/easing_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace ks {
namespace {

constexpr int kLabelWidthInLetters = 14;
constexpr int kSectionSpacing = 4;

QString mixedText() {
    return {u'\u2014'};
}

/// Steps of the history are named as commands are, with capitals on all but the small words.
QString asStepName(const QString& text) {
    //: Whether each word of a command's name starts with a capital. Translate it as yes or no.
    if (Section::tr("yes", "capitals") != "yes") {
        return text;
    }
    const QStringList smallWords{"a", "at", "for", "is", "of", "the", "to"};
    QStringList words = text.split(' ', Qt::SkipEmptyParts);
    for (QString& word : words) {
        word[0] = smallWords.contains(word) ? word[0] : word[0].toUpper();
    }
    return words.join(' ');
}

QString stepNameOf(const FieldName& field) {
    return Section::tr("Set %1").arg(field.label);
}

/// Enter and Esc hand the keyboard back to the window. Esc gives up what was typed.
class TextField : public QLineEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            setModified(false);
            leaveField(this);
            emit editingFinished();
        } else if (isEnterKey(event->key())) {
            leaveField(this);
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }
};

QPixmap colorSwatch(QRgb color, QSize size) {
    QPixmap swatch(size);
    QPainter painter(&swatch);
    drawCheckerboard(painter, swatch.rect(), 4);
    painter.fillRect(swatch.rect(), QColor::fromRgba(color));
    return swatch;
}

} // namespace

Section::Section(EditorContext& context, const Picked& picked)
    : m_context(context), m_picked(picked), m_rows(new QVBoxLayout(this)) {
    m_rows->setContentsMargins(0, 0, 0, 0);
    m_rows->setSpacing(kSectionSpacing);
}

void Section::refresh() {
    for (const auto& update : m_updates) {
        update();
    }
}

void Section::onRefresh(std::function<void()> update) {
    m_updates.push_back(std::move(update));
}

void Section::edit(const QString& name, const Document::Edit& change) {
    const Project before = m_context.document().project();
    if (m_dragging) {
        m_context.document().updateGesture(change);
    } else {
        m_context.document().edit(asStepName(name), change);
    }
    // A refused edit, or one that changed nothing, must not leave its value showing.
    if (!isHidden() && m_context.document().project() == before) {
        refresh();
    }
}

template <class Value>
void Section::set(const FieldName& field, const Property<Value>& property, const Value& value) {
    edit(stepNameOf(field),
         [&](Project& project, Selection& selection) { property.set(project, selection, value); });
}

void Section::addTitle(const QString& title, const std::vector<QWidget*>& buttons) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, m_rows->isEmpty() ? 0 : 2 * kSectionSpacing, 0, 0);
    row->setSpacing(0);
    row->addWidget(makeBoldLabel(title), 1);
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    m_rows->addLayout(row);
}

void Section::addRow(const QString& label, const std::vector<QWidget*>& controls,
                     const Condition& shown) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(kSectionSpacing);
    if (!label.isEmpty()) {
        auto* words = new QLabel(label);
        words->setForegroundRole(QPalette::PlaceholderText);
        words->setFixedWidth(std::max(fontMetrics().horizontalAdvance('x') * kLabelWidthInLetters,
                                      words->sizeHint().width()));
        layout->addWidget(words);
    }
    bool fills = false;
    for (QWidget* control : controls) {
        if (control != nullptr) {
            const bool stretches = qobject_cast<QAbstractButton*>(control) == nullptr;
            layout->addWidget(control, stretches ? 1 : 0);
            fills = fills || stretches;
        }
    }
    if (!fills) {
        layout->addStretch();
    }
    m_rows->addWidget(shown ? shownIf(row, shown) : row);
}

void Section::addNote(const QString& name, const std::function<QString()>& text) {
    QLabel* note = value(name, text);
    note->setForegroundRole(QPalette::PlaceholderText);
    note->setContentsMargins(0, 2, 0, kSectionSpacing);
    m_rows->addWidget(shownIf(note, [note] { return !note->text().isEmpty(); }));
}

QWidget* Section::shownIf(QWidget* control, const Condition& shown) {
    onRefresh([control, shown] { control->setVisible(shown()); });
    return control;
}

QWidget* Section::number(const FieldName& field, const Property<double>& property,
                         const NumberFormat& format) {
    auto* control = new NumberField(field.name, field.label);
    control->setDecimals(format.decimals);
    control->setRange(format.least, format.most);
    control->setSingleStep(format.step);
    control->setSuffix(format.suffix);
    if (!format.caption.isEmpty()) {
        control->setCaption(format.caption);
    }
    bindScrubbing(control, field);
    connect(control, &NumberField::edited, this,
            [this, field, property](double value) { set(field, property, value); });
    onRefresh([control, property] {
        const std::optional<double> value = property.get();
        value ? control->showValue(*value) : control->showMixed();
    });
    return control;
}

QWidget* Section::time(const FieldName& field, const Property<Ticks>& property, Ticks least) {
    auto* control = new TimeField(field.name, field.label);
    control->setMinimum(static_cast<double>(least) / kTicksPerMillisecond);
    bindScrubbing(control, field);
    connect(control, &TimeField::timeEdited, this,
            [this, field, property](Ticks time) { set(field, property, time); });
    onRefresh([this, control, property] {
        const std::optional<Ticks> time = property.get();
        control->setFrameRate(m_picked.project.frameRate);
        control->setCountsFrames(m_picked.countsFrames);
        time ? control->showTime(*time, m_picked.project.frameRate) : control->showMixed();
    });
    return control;
}

QWidget* Section::check(const FieldName& field, const Property<bool>& property,
                        const QString& tip) {
    auto* control = new QCheckBox(field.label);
    control->setObjectName(field.name);
    control->setToolTip(tip);
    control->setFocusPolicy(Qt::TabFocus);
    connect(control, &QCheckBox::clicked, this, [this, field, property] {
        const bool on = !property.get().value_or(false);
        edit((on ? tr("Turn on \u201c%1\u201d") : tr("Turn off \u201c%1\u201d")).arg(field.label),
             [&](Project& project, Selection& selection) { property.set(project, selection, on); });
    });
    onRefresh([control, property] {
        const std::optional<bool> on = property.get();
        control->setCheckState(!on ? Qt::PartiallyChecked : *on ? Qt::Checked : Qt::Unchecked);
    });
    return control;
}

QWidget* Section::toggle(const FieldName& field, const QString& icon,
                         const Property<bool>& property) {
    QToolButton* control = button(field, icon, [this, field, property] {
        edit(field.label, [&](Project& project, Selection& selection) {
            property.set(project, selection, !property.get().value_or(false));
        });
    });
    control->setCheckable(true);
    onRefresh([control, property] { control->setChecked(property.get().value_or(false)); });
    return control;
}

QWidget* Section::choice(const FieldName& field, const Property<int>& property,
                         const QStringList& texts) {
    std::vector<ChoiceOption> options;
    for (const QString& text : texts) {
        options.push_back({text, static_cast<int>(options.size())});
    }
    return choice(field,
                  Property<QVariant>{
                      [property]() -> std::optional<QVariant> { return property.get(); },
                      [property](Project& project, Selection& selection, const QVariant& value) {
                          property.set(project, selection, value.toInt());
                      }},
                  [options] { return options; });
}

QWidget* Section::choice(const FieldName& field, const Property<QVariant>& property,
                         const Options& options) {
    auto* control = new ChoiceBox(field.name, field.label);
    control->setPlaceholderText(mixedText());
    control->setMaxVisibleItems(20);
    connect(control, &QComboBox::activated, this, [this, control, field, property](int index) {
        set(field, property, control->itemData(index));
    });
    onRefresh([control, property, options, listed = std::vector<ChoiceOption>()]() mutable {
        if (std::vector<ChoiceOption> now = options(); now != listed) {
            listed = std::move(now);
            control->clear();
            for (const ChoiceOption& option : listed) {
                control->addItem(option.text, option.value);
            }
        }
        const std::optional<QVariant> value = property.get();
        control->setCurrentIndex(value ? control->findData(*value) : -1);
    });
    return control;
}

QLineEdit* Section::text(const FieldName& field, const Property<QString>& property,
                         const QString& placeholder) {
    auto* control = new TextField;
    control->setObjectName(field.name);
    control->setAccessibleName(field.label);
    control->setToolTip(field.label);
    const auto show = [control, property, placeholder] {
        const std::optional<QString> text = property.get();
        if (!control->isModified() && control->text() != text.value_or(QString())) {
            control->setText(text.value_or(QString()));
            control->setCursorPosition(0);
        }
        control->setPlaceholderText(text ? placeholder : mixedText());
    };
    connect(control, &QLineEdit::editingFinished, this, [this, control, field, property, show] {
        if (control->isModified()) {
            control->setModified(false);
            set(field, property, control->text());
        } else if (!isHidden()) {
            show();
        }
    });
    onRefresh(show);
    return control;
}

QWidget* Section::color(const FieldName& field, const Property<QRgb>& property, bool withAlpha) {
    auto* control = new QPushButton;
    control->setObjectName(field.name);
    control->setAccessibleName(field.label);
    control->setToolTip(field.label);
    control->setFocusPolicy(Qt::TabFocus);
    control->setIconSize({32, 14});
    connect(control, &QPushButton::clicked, this, [this, control, field, property, withAlpha] {
        auto* popup =
            new ColorPopup(*control, property.get().value_or(qRgb(255, 255, 255)), withAlpha);
        beginDrag(field);
        connect(popup, &ColorPopup::picked, this,
                [this, field, property](QRgb color) { set(field, property, color); });
        connect(popup, &ColorPopup::finished, this, &Section::endDrag);
        connect(&m_context.document(), &Document::gestureEnded, popup, &QWidget::close);
        popup->show();
    });
    onRefresh([control, property, withAlpha] {
        const std::optional<QRgb> color = property.get();
        control->setIcon(color ? QIcon(colorSwatch(*color, control->iconSize())) : QIcon());
        control->setText(color ? hexOfColor(*color, withAlpha) : mixedText());
    });
    return control;
}

QWidget* Section::easing(const FieldName& field, const Property<Easing>& property) {
    auto* control = new EasingEditor;
    control->setObjectName(field.name);
    connect(control, &EasingEditor::edited, this,
            [this, field, property](const Easing& easing) { set(field, property, easing); });
    connect(control, &EasingEditor::dragStarted, this, [this, field] { beginDrag(field); });
    connect(control, &EasingEditor::dragFinished, this, [this] { endDrag(true); });
    connect(control, &EasingEditor::dragCancelled, this, [this] { endDrag(false); });
    connect(&m_context.document(), &Document::gestureEnded, control, &EasingEditor::cancelDrag);
    onRefresh([control, property] { control->setEasing(property.get().value_or(Easing())); });
    return control;
}

QLabel* Section::value(const QString& name, const std::function<QString()>& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // A long name or path must not widen the panel.
    label->setMinimumWidth(1);
    onRefresh([label, text] { label->setText(text()); });
    return label;
}

QToolButton* Section::button(const FieldName& field, const QString& icon,
                             const std::function<void()>& clicked, const Condition& enabled) {
    QToolButton* control = makeIconButton(field.name, icon, field.label);
    connect(control, &QToolButton::clicked, this, clicked);
    if (enabled) {
        onRefresh([control, enabled] { control->setEnabled(enabled()); });
    }
    return control;
}

QToolButton* Section::textButton(const FieldName& field, const QString& icon,
                                 const std::function<void()>& clicked) {
    QToolButton* control = button(field, icon, clicked);
    control->setText(field.label);
    control->setToolTip({});
    control->setAutoRaise(false);
    control->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return control;
}

QWidget* Section::command(const QString& id) {
    QAction* action = m_context.commands().find(id);
    return action != nullptr ? makeActionButton("inspector." + id, action) : nullptr;
}

void Section::beginDrag(const FieldName& field) {
    m_context.document().beginGesture(asStepName(stepNameOf(field)));
    m_dragging = true;
}

void Section::endDrag(bool accepted) {
    m_dragging = false;
    accepted ? m_context.document().commitGesture() : m_context.document().cancelGesture();
    if (!isHidden()) {
        refresh();
    }
}

void Section::bindScrubbing(NumberField* control, const FieldName& field) {
    connect(control, &NumberField::refused, &m_context.document(), &Document::refused);
    connect(control, &NumberField::scrubStarted, this, [this, field] { beginDrag(field); });
    connect(control, &NumberField::scrubFinished, this, &Section::endDrag);
}

} // namespace ks
