#include "widgets/inspector/seed_chooser.h"

#include "editing/document.h"
#include "editing/emit_scene.h"
#include "project/edits/emit_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/time/first_start.h"
#include "project/time/piece_life.h"
#include "render/raster.h"
#include "render/rects.h"
#include "widgets/theme/theme.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <cmath>

namespace ks {
namespace {

constexpr int kSeedColumns = 3;
constexpr int kSeedRows = 2;
constexpr QSize kSeedTileSize(240, 200);
constexpr int kMostPiecesInATile = 500;
constexpr Ticks kLongestSeedLoop = 4 * kTicksPerSecond;
/// Between two showings, so that each reads as a new one.
constexpr Ticks kSeedLoopRest = milliseconds(250);
constexpr int kFramingSamples = 12;
constexpr int kSeedRepaintMilliseconds = 33;

/// From the first piece's birth to the last one's end.
TimeRange spanOfPieces(const Project& project, Id animation, const std::vector<Id>& emitters) {
    const Timeline timeline(partOf(project, {animation}));
    TimeRange span{kEndless, 0};
    for (const Id node : emitters) {
        const auto& emitter = std::get<EmitNode>(findNode(project, node)->data);
        if (const Ticks start = firstStart(timeline, animation, node); start != kEndless) {
            const Ticks end =
                addTicks(start + emitter.duration, longestPieceLife(timeline, emitter));
            span = {std::min(span.start, start), std::max(span.end, end)};
        }
    }
    span.start = span.start == kEndless ? 0 : span.start;
    return {span.start, std::clamp(span.end, span.start, span.start + kLongestSeedLoop)};
}

} // namespace

class SeedChooser::Tile : public QAbstractButton {
public:
    explicit Tile(const SeedChooser& chooser) : m_chooser(chooser) {
        setMinimumSize(kSeedTileSize);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
    }

    /// How far the seeds are moved on.
    int advance = 0;
    std::optional<PreviewScene> scene;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const ThemeColors& colors = themeColors();
        QImage pixels(size() * devicePixelRatioF(), QImage::Format_RGB32);
        pixels.fill(colors.checkerDark);
        const TimeRange& played = m_chooser.m_played;
        const Ticks time = played.start + milliseconds(m_chooser.m_clock.elapsed()) %
                                              (played.end - played.start + kSeedLoopRest);
        if (Stage* stage = scene->stageAt(time)) {
            drawQuads(pixels, stage->draw(), stage->pack().pages, toPixels(pixels.size()));
        }
        pixels.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(this);
        painter.drawImage(0, 0, pixels);
        painter.setPen(colors.text);
        painter.drawText(rect().adjusted(8, 6, -8, -6), Qt::AlignBottom, text());
        painter.setPen(underMouse() || hasFocus() ? QPen(colors.accent, 4)
                                                  : QPen(colors.border, 2));
        painter.drawRect(rect());
    }

private:
    QTransform toPixels(QSize pixels) const {
        const QRectF& view = m_chooser.m_view;
        const double fit = std::min(pixels.width() / view.width(), pixels.height() / view.height());
        const double zoom = fit < 1 ? fit : std::floor(fit);
        return {zoom,
                0,
                0,
                zoom,
                std::round(pixels.width() / 2.0 - view.center().x() * zoom),
                std::round(pixels.height() / 2.0 - view.center().y() * zoom)};
    }

    const SeedChooser& m_chooser;
};

SeedChooser::SeedChooser(Document& document, std::vector<Id> emitters, QWidget* parent)
    : QDialog(parent), m_document(document), m_emitters(std::move(emitters)),
      m_played(spanOfPieces(document.project(), document.selection().subject, m_emitters)) {
    setObjectName("seedChooser");
    setWindowTitle(tr("Compare Seeds"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* grid = new QGridLayout(this);
    for (int index = 0; index < kSeedColumns * kSeedRows; ++index) {
        auto* tile = new Tile(*this);
        tile->setObjectName("seed" + QString::number(index));
        grid->addWidget(tile, index / kSeedColumns, index % kSeedColumns);
        m_tiles.push_back(tile);
        connect(&m_repaints, &QTimer::timeout, tile, qOverload<>(&QWidget::update));
        connect(tile, &QAbstractButton::clicked, this, [this, tile] {
            m_document.edit(tr("Pick a Seed"), [&](Project& project) {
                advanceSeeds(project, m_emitters, tile->advance);
            });
            accept();
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* more = buttons->addButton(tr("&More Seeds"), QDialogButtonBox::ActionRole);
    more->setObjectName("moreSeeds");
    for (QPushButton* button : {more, buttons->button(QDialogButtonBox::Cancel)}) {
        button->setAutoDefault(false);
    }
    grid->addWidget(new QLabel(tr("Click the one to keep.")), kSeedRows, 0);
    grid->addWidget(buttons, kSeedRows, 1, 1, kSeedColumns - 1);
    connect(more, &QPushButton::clicked, this, &SeedChooser::deal);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Its nodes may be gone by then.
    connect(&document, &Document::projectChanged, this, &QDialog::reject);

    showSeed(*m_tiles.front(), 0);
    deal();
    frameTiles();
    m_repaints.start(kSeedRepaintMilliseconds);
}

void SeedChooser::deal() {
    for (Tile* tile : std::span(m_tiles).subspan(1)) {
        showSeed(*tile, ++m_dealt);
    }
    m_clock.start();
}

void SeedChooser::showSeed(Tile& tile, int advance) {
    const Id animation = m_document.selection().subject;
    Project project = withFewPieces(m_document.project(), animation, kMostPiecesInATile);
    advanceSeeds(project, m_emitters, advance);
    const int seed = std::get<EmitNode>(findNode(project, m_emitters.front())->data).seed;
    tile.setText((advance == 0 ? tr("Seed %1, as it is now") : tr("Seed %1")).arg(seed));
    tile.advance = advance;
    tile.scene.emplace(std::move(project), m_document.art(), PreviewRequest{animation});
}

/// They all get one view, which holds the pieces and the sprite but not a backdrop.
void SeedChooser::frameTiles() {
    for (Tile* tile : m_tiles) {
        if (const std::optional<ks_actor_state> lead = tile->scene->leadAt(m_played.start)) {
            m_view |= rectOf(lead->bounds);
        }
        for (int sample = 0; sample < kFramingSamples && tile->scene->preview(); ++sample) {
            const Stage& stage = *tile->scene->stageAt(
                m_played.start + (m_played.end - m_played.start) * sample / kFramingSamples);
            for (const StagePiece& piece : piecesOf(stage, *tile->scene->preview(), m_emitters)) {
                m_view |= rectOf(piece.state.bounds);
            }
        }
    }
    m_view.adjust(-1, -1, 1, 1);
}

} // namespace ks
