#include "widgets/review/review_grid.h"

#include "editing/document.h"
#include "project/edits/frame_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/checkerboard.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/common/text/counts.h"
#include "widgets/common/text/guess_text.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ks {
namespace {

constexpr int kTileLetters = 25;
constexpr int kTilePicture = 72;
constexpr int kTileInset = 6;
constexpr std::size_t kGuessesOnTile = 3;

/// Row 0 is the name, and the guesses follow.
QRect rowOfTile(const QRect& tile, const QFontMetrics& font, int row) {
    const int height = font.height() + 4;
    return {tile.x() + kTileInset, tile.y() + kTilePicture + 2 * kTileInset + row * height,
            tile.width() - 2 * kTileInset, height};
}

} // namespace

class ReviewGrid::Tile : public QStyledItemDelegate {
public:
    explicit Tile(ReviewGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {option.fontMetrics.horizontalAdvance('x') * kTileLetters,
                rowOfTile({}, option.fontMetrics, kGuessesOnTile).bottom() + kTileInset};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ReviewedSheet& reviewed = m_grid.m_sheets[index.row()];
        const ThemeColors& colors = themeColors();
        const Sheet* sheet = findSheet(m_grid.m_context.document().project(), reviewed.sheet);
        if (sheet == nullptr) {
            return;
        }
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(reviewed.isDoubtful ? colors.warning : colors.border);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(colors.accent);
        }
        painter->setBrush(colors.raised);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        const QRect box(option.rect.center().x() - kTilePicture / 2, option.rect.y() + kTileInset,
                        kTilePicture, kTilePicture);
        drawCheckerboard(*painter, box, 6);
        painter->drawPixmap(box.topLeft(), m_grid.m_context.thumbnails().playingPixmap(
                                               reviewed.clip, kTilePicture,
                                               painter->device()->devicePixelRatioF()));
        if (reviewed.isDoubtful) {
            themedIcon("warning", colors.warning)
                .paint(painter, QRect(option.rect.topLeft() + QPoint(kTileInset, kTileInset),
                                      QSize(16, 16)));
        }
        paintRows(*painter, option, reviewed, *sheet);
        painter->restore();
    }

private:
    void paintRows(QPainter& painter, const QStyleOptionViewItem& option,
                   const ReviewedSheet& reviewed, const Sheet& sheet) const {
        const ThemeColors& colors = themeColors();
        const auto write = [&](int row, const QString& text, const QColor& color) {
            const QRect box = rowOfTile(option.rect, option.fontMetrics, row).adjusted(4, 0, -4, 0);
            painter.setPen(color);
            painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                             option.fontMetrics.elidedText(
                                 text, row == 0 ? Qt::ElideLeft : Qt::ElideRight, box.width()));
        };
        write(0, shortNameOf(sheet.name), colors.text);
        if (reviewed.guesses.empty()) {
            write(1, countOfFrames(sheet.frames.size()), colors.mutedText);
        }
        for (int i = 0; i < std::ssize(reviewed.guesses); ++i) {
            const auto& [key, guess] = reviewed.guesses[i];
            const QRect row = rowOfTile(option.rect, option.fontMetrics, i + 1);
            const bool isTaken = key == sheet.key && cutsAlike(guess.slicing, sheet.slicing);
            if (isTaken || (m_grid.underMouse() && row.contains(m_grid.m_pointer))) {
                painter.fillRect(row, isTaken ? colors.selectionFill : colors.hoverFill);
            }
            write(i + 1, key ? tr("%1, keyed").arg(describeGuess(guess)) : describeGuess(guess),
                  isTaken ? colors.text : colors.mutedText);
        }
    }

    const ReviewGrid& m_grid;
};

ReviewGrid::ReviewGrid(EditorContext& context) : m_context(context) {
    setObjectName("reviewGrid");
    setAccessibleName(tr("What the import brought"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSpacing(4);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setMouseTracking(true);
    setItemDelegate(new Tile(*this));
    connect(&m_flipping, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QListWidget::activated, this, [this](const QModelIndex& index) {
        Document& document = m_context.document();
        if (guessAt(index.row(), m_pointer) < 0) {
            document.setSelection(
                Selection(document.selection()).pickSheet(m_sheets[index.row()].sheet));
            m_context.reveal(EditorContext::View::Sheet);
        }
    });
}

void ReviewGrid::showSheets(std::vector<ReviewedSheet> sheets) {
    clear();
    m_sheets = std::move(sheets);
    std::ranges::stable_partition(m_sheets, &ReviewedSheet::isDoubtful);
    QHash<Id, QString> names;
    for (const auto& sheet : m_context.document().project().sheets) {
        names.insert(sheet->id, sheet->name);
    }
    QStringList texts;
    for (ReviewedSheet& reviewed : m_sheets) {
        reviewed.guesses.resize(std::min(reviewed.guesses.size(), kGuessesOnTile));
        texts.append(names.value(reviewed.sheet));
    }
    addItems(texts);
}

QRect ReviewGrid::guessRect(int tile, int guess) const {
    return rowOfTile(visualItemRect(item(tile)), fontMetrics(), guess + 1);
}

void ReviewGrid::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    m_flipping.start(Thumbnails::kPlayingMilliseconds);
}

void ReviewGrid::hideEvent(QHideEvent* /*event*/) {
    m_flipping.stop();
}

void ReviewGrid::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position().toPoint();
    const QListWidgetItem* tile = itemAt(m_pointer);
    m_context.showHint(tile != nullptr ? tile->text() : QString());
    QListWidget::mouseMoveEvent(event);
}

void ReviewGrid::mouseReleaseEvent(QMouseEvent* event) {
    m_pointer = event->position().toPoint();
    QListWidget::mouseReleaseEvent(event);
    const int tile = indexAt(m_pointer).row();
    if (const int guess = guessAt(tile, m_pointer);
        guess >= 0 && event->button() == Qt::LeftButton) {
        take(m_sheets[tile], m_sheets[tile].guesses[guess]);
    }
}

int ReviewGrid::guessAt(int tile, QPoint position) const {
    for (int guess = 0; tile >= 0 && guess < std::ssize(m_sheets[tile].guesses); ++guess) {
        if (guessRect(tile, guess).contains(position)) {
            return guess;
        }
    }
    return -1;
}

void ReviewGrid::take(const ReviewedSheet& reviewed, const KeyedGuess& guess) {
    Document& document = m_context.document();
    if (const Sheet* sheet = findSheet(document.project(), reviewed.sheet)) {
        document.edit(tr("Slice %1").arg(leafOf(sheet->name)), [&](Project& project) {
            editSheet(project, reviewed.sheet).key = guess.key;
            reslice(project, reviewed.sheet, guess.guess.slicing, guess.guess.frames);
        });
    }
}

} // namespace ks
