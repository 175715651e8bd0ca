#include "widgets/sheet/slicing_form.h"

#include "editing/document.h"
#include "runtime/limits.h"
#include "slicing/cells.h"
#include "slicing/color_key.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/text/guess_text.h"
#include "widgets/sheet/sheet_slicer.h"
#include "widgets/sheet/shown_sheet.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>

#include <algorithm>

namespace ks {
namespace {

/// What the fields and the guesses do not say about the slicing; often nothing.
QString slicingNote(const Sheet& sheet, QSize picture) {
    if (sheet.slicing.mode == Slicing::Mode::Manual) {
        return SlicingForm::tr("Sliced by hand.");
    }
    if (sheet.slicing.mode != Slicing::Mode::Grid) {
        return hasOwnFrames(sheet) ? SlicingForm::tr("The frames are the file's own.") : QString();
    }
    if (gridCount(picture, sheet.slicing.grid).isEmpty()) {
        return SlicingForm::tr("No cell fits in %1 × %2.")
            .arg(picture.width())
            .arg(picture.height());
    }
    const QSize rest = gridRemainder(picture, sheet.slicing.grid);
    return rest.isNull() ? QString()
                         : SlicingForm::tr("Left over: %1 across, %2 down.")
                               .arg(rest.width())
                               .arg(rest.height());
}

/// The sheet's grid, or else the one that its numbers should start from.
Grid gridToShow(const Sheet& sheet, const std::vector<SliceGuess>& guesses, QSize picture) {
    if (sheet.slicing.mode == Slicing::Mode::Grid || !sheet.slicing.grid.cell.isEmpty()) {
        return sheet.slicing.grid;
    }
    const auto guess = std::ranges::find(guesses, Slicing::Mode::Grid,
                                         [](const SliceGuess& g) { return g.slicing.mode; });
    return guess == guesses.end() ? Grid{.cell = picture} : Grid{.cell = guess->slicing.grid.cell};
}

} // namespace

SlicingForm::SlicingForm(EditorContext& context, SheetSlicer& slicer, QAction* eyedropper)
    : m_context(context), m_slicer(slicer), m_guesses(new QListWidget),
      m_useKey(new QCheckBox(tr("Key"))), m_keyText(new QLineEdit), m_note(new QLabel) {
    m_guesses->setObjectName("sheetGuesses");
    m_guesses->setAccessibleName(tr("Ways to slice the sheet"));
    m_guesses->setToolTip(tr("Ways to slice this sheet, likeliest first. Click one to take it."));
    m_guesses->setFocusPolicy(Qt::TabFocus);
    m_guesses->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_guesses->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_guesses->setIconSize({16, 16});
    // Queued, because taking a guess fills the list anew.
    connect(
        m_guesses, &QListWidget::currentRowChanged, this,
        [this](int row) {
            if (row >= 0 && row < std::ssize(m_slicer.guesses())) {
                m_slicer.takeGuess(m_slicer.guesses()[row]);
            }
        },
        Qt::QueuedConnection);

    m_note->setObjectName("sheetNote");
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_gridFields = makeGridFields();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(m_guesses);
    layout->addWidget(m_gridFields);
    layout->addWidget(makeKeyRow(eyedropper));
    layout->addWidget(m_note);
    connect(&slicer, &SheetSlicer::guessesChanged, this, &SlicingForm::refresh);
}

NumberField* SlicingForm::makeField(const QString& name, const QString& label,
                                    const QString& caption, int least) {
    auto* field = new NumberField(name, label);
    field->setRange(least, limits::kPictureSide);
    field->setCaption(caption);
    Document* document = &m_context.document();
    connect(field, &NumberField::edited, this, &SlicingForm::applyGrid);
    connect(field, &NumberField::scrubStarted, this,
            [document] { document->beginGesture(tr("Change Grid")); });
    connect(field, &NumberField::scrubFinished, this, [document](bool accepted) {
        if (accepted) {
            document->commitGesture();
        } else {
            document->cancelGesture();
        }
    });
    return field;
}

QWidget* SlicingForm::makeGridFields() {
    m_fields = {makeField("sheetCellWidth", tr("Cell width"), tr("w"), 1),
                makeField("sheetCellHeight", tr("Cell height"), tr("h"), 1),
                makeField("sheetMarginX", tr("Margin to the left of the first cell"), tr("x"), 0),
                makeField("sheetMarginY", tr("Margin above the first cell"), tr("y"), 0),
                makeField("sheetSpacingX", tr("Spacing between columns"), tr("x"), 0),
                makeField("sheetSpacingY", tr("Spacing between rows"), tr("y"), 0)};
    auto* fields = new QWidget;
    auto* grid = new QGridLayout(fields);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    const QStringList titles{tr("Cell"), tr("Margin"), tr("Spacing")};
    for (int row = 0; row < titles.size(); ++row) {
        grid->addWidget(new QLabel(titles[row]), row, 0);
        grid->addWidget(m_fields[2 * row], row, 1);
        grid->addWidget(m_fields[2 * row + 1], row, 2);
    }
    m_keepEmpty = new QCheckBox(tr("Keep empty cells"));
    m_keepEmpty->setObjectName("sheetKeepEmpty");
    m_keepEmpty->setToolTip(tr("Makes a frame of every cell, also of those with no art."));
    m_keepEmpty->setFocusPolicy(Qt::TabFocus);
    connect(m_keepEmpty, &QCheckBox::clicked, this, &SlicingForm::applyGrid);
    grid->addWidget(m_keepEmpty, static_cast<int>(titles.size()), 0, 1, 3);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    return fields;
}

QWidget* SlicingForm::makeKeyRow(QAction* eyedropper) {
    m_useKey->setObjectName("sheetUseKey");
    m_useKey->setToolTip(tr("Makes one colour of the sheet transparent."));
    m_useKey->setFocusPolicy(Qt::TabFocus);
    connect(m_useKey, &QCheckBox::clicked, this, &SlicingForm::toggleKey);
    m_keyText->setObjectName("sheetKeyText");
    m_keyText->setAccessibleName(tr("Colour key"));
    m_keyText->setToolTip(tr("The colour that becomes transparent, such as #ff00ff."));
    m_keyText->setPlaceholderText(tr("none"));
    m_swatch = m_keyText->addAction(QIcon(), QLineEdit::LeadingPosition);
    connect(m_keyText, &QLineEdit::editingFinished, this, &SlicingForm::applyKeyText);
    connect(m_keyText, &QLineEdit::returnPressed, this, [this] { leaveField(m_keyText); });
    QToolButton* pick = makeIconButton("sheetEyedropper", "color-key", eyedropper->text());
    pick->setDefaultAction(eyedropper);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_useKey);
    layout->addWidget(m_keyText, 1);
    layout->addWidget(pick);
    return row;
}

void SlicingForm::refresh() {
    const Sheet* sheet = shownSheet(m_context.document());
    if (sheet == nullptr) {
        return;
    }
    const SheetArt art = m_context.document().art().value(sheet->id);
    setEnabled(art.error.isEmpty() && !art.image.isNull() && !m_context.document().isReadOnly());
    showGuesses(*sheet);
    showGrid(*sheet, art.image.size());
    showKey(*sheet);
}

void SlicingForm::showGuesses(const Sheet& sheet) {
    const QSignalBlocker quiet(m_guesses);
    m_guesses->clear();
    int current = -1;
    for (const SliceGuess& guess : m_slicer.guesses()) {
        current = cutsAlike(guess.slicing, sheet.slicing) ? m_guesses->count() : current;
        m_guesses->addItem(
            new QListWidgetItem(themedIcon(iconOfGuess(guess)), describeGuess(guess)));
    }
    // After setCurrentRow(-1), Qt would take the first guess as soon as Tab reaches the list.
    m_guesses->setCurrentIndex(m_guesses->model()->index(current, 0));
    m_guesses->setVisible(!hasOwnFrames(sheet));
    // The room is the same for any guesses, so that the fields stay put while they are used.
    const int rowHeight = fontMetrics().height() + 4;
    for (int row = 0; row < m_guesses->count(); ++row) {
        m_guesses->item(row)->setSizeHint({0, rowHeight});
    }
    m_guesses->setFixedHeight(kMostSliceGuesses * rowHeight + 2 * m_guesses->frameWidth());
}

void SlicingForm::showGrid(const Sheet& sheet, QSize picture) {
    m_gridFields->setVisible(!hasOwnFrames(sheet));
    const Grid grid = gridToShow(sheet, m_slicer.guesses(), picture);
    const std::array values{grid.cell.width(), grid.cell.height(), grid.margin.x(),
                            grid.margin.y(),   grid.spacing.x(),   grid.spacing.y()};
    for (std::size_t i = 0; i < values.size(); ++i) {
        m_fields[i]->showValue(values[i]);
    }
    m_keepEmpty->setChecked(sheet.slicing.keepsEmpty);
    m_note->setText(slicingNote(sheet, picture));
}

void SlicingForm::showKey(const Sheet& sheet) {
    m_useKey->setChecked(sheet.key.has_value());
    m_swatch->setVisible(sheet.key.has_value());
    if (sheet.key) {
        QPixmap swatch(16, 16);
        swatch.fill(QColor(*sheet.key));
        m_swatch->setIcon(swatch);
    }
    if (!m_keyText->isModified()) {
        m_keyText->setText(sheet.key ? QColor(*sheet.key).name() : QString());
    }
}

void SlicingForm::applyGrid() {
    const auto at = [this](int index) { return qRound(m_fields[index]->value()); };
    m_slicer.setGrid({{at(0), at(1)}, {at(2), at(3)}, {at(4), at(5)}}, m_keepEmpty->isChecked());
}

void SlicingForm::applyKeyText() {
    if (!m_keyText->isModified()) {
        return;
    }
    m_keyText->setModified(false);
    const QString text = m_keyText->text().trimmed();
    const QColor color = QColor::fromString(QColor::isValidColorName(text) ? text : '#' + text);
    if (text.isEmpty() || color.isValid()) {
        m_slicer.setKey(text.isEmpty() ? std::nullopt : std::optional(color.rgb()));
    } else {
        m_context.showStatus(tr("“%1” is not a colour. Type one as #ff00ff.").arg(text));
        refresh();
    }
}

void SlicingForm::toggleKey(bool used) {
    const Sheet* sheet = shownSheet(m_context.document());
    if (sheet == nullptr || !used) {
        m_slicer.setKey(std::nullopt);
        return;
    }
    const LeanPicture picture = m_context.document().art().value(sheet->id).source;
    const QImage source = hasOwnFrames(*sheet) && !sheet->frames.empty()
                              ? picture.copy(sheet->frames.front().rect)
                              : picture.whole();
    m_slicer.setKey(detectColorKey(source).value_or(QColor(source.pixel(0, 0)).rgb()));
}

} // namespace ks
