#include "widgets/skins/ramp_editor.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/color_popup.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/look/checkerboard.h"
#include "widgets/skins/outfit.h"
#include "widgets/skins/skin_pictures.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>

namespace ks {
namespace {

constexpr int kSwatchesInLine = 8;
/// A painting's ramp has hundreds, which only change together.
constexpr std::size_t kMostSwatches = 32;
constexpr QSize kRampSwatchSize(44, 24);
constexpr QSize kColorSwatchSize(20, 20);
constexpr int kArtViewHeight = 96;

QRgb swappedIn(const ColorSwaps& swaps, QRgb color) {
    const auto found = swaps.find(color);
    return found == swaps.end() ? color : found->second;
}

/// A colour that was changed keeps its old one in a corner.
class Swatch : public QAbstractButton {
public:
    explicit Swatch(QRgb own) : m_own(own), m_shown(own) {}

    void follow(const ColorSwaps& swaps) {
        m_shown = swappedIn(swaps, m_own);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), QColor(m_shown));
        painter.fillRect(0, 0, 7, 7, QColor(m_own));
        painter.setPen(hasFocus() ? themeColors().accent : themeColors().border);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }

private:
    QRgb m_own;
    QRgb m_shown;
};

/// One frame of the skin, which tells the art's own colour under a click.
class ArtView : public QWidget {
public:
    std::function<void(QRgb)> clicked;

    void showArt(const QImage& plain, const QImage& swapped) {
        m_plain = plain;
        m_swapped = swapped;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawCheckerboard(painter, rect());
        painter.drawImage(fittedInto(m_plain.size(), rect(), kArtViewHeight), m_swapped);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        const QRect place = fittedInto(m_plain.size(), rect(), kArtViewHeight);
        const QPoint at = event->position().toPoint() - place.topLeft();
        if (event->button() == Qt::LeftButton && place.contains(at + place.topLeft())) {
            const QColor color = m_plain.pixelColor(at.x() * m_plain.width() / place.width(),
                                                    at.y() * m_plain.height() / place.height());
            if (color.alpha() > 0) {
                clicked(color.rgb());
            }
        }
    }

private:
    QImage m_plain;
    QImage m_swapped;
};

} // namespace

RampEditor::RampEditor(EditorContext& context) : m_context(context) {
    setObjectName("rampEditor");
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&Document::projectChanged, &Document::artChanged}) {
        connect(&context.document(), signal, this, &RampEditor::refresh);
    }
}

void RampEditor::showSkin(Id skin) {
    m_skin = skin;
    refresh();
}

void RampEditor::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

ColorSwaps RampEditor::swaps() const {
    const Skin* skin = findSkin(m_context.document().project(), m_skin);
    return skin != nullptr ? skin->colors : ColorSwaps();
}

void RampEditor::refresh() {
    const Document& document = m_context.document();
    const Skin* skin = findSkin(document.project(), m_skin);
    if (!isVisible() || skin == nullptr) {
        return;
    }
    if (!document.isInGesture()) {
        const QHash<Id, SkinPicture> plain =
            plainPictures(document.project(), document.art(), *skin);
        std::vector<LeanPicture> pictures;
        std::vector<qint64> keys;
        for (const SkinPicture& each : plain) {
            pictures.push_back(each.picture);
            keys.push_back(each.picture.cacheKey());
        }
        std::ranges::sort(keys);
        if (std::exchange(m_pictures, keys) != keys || widget() == nullptr) {
            m_cover = coverPicture(document.project(), document.art(), *skin);
            m_ramps = rampsOf(pictures);
            makeRows();
        }
    }
    for (const auto& update : m_updates) {
        update(skin->colors);
    }
}

void RampEditor::makeRows() {
    m_updates.clear();
    auto* art = new ArtView;
    art->setObjectName("rampArt");
    art->setFixedSize(kArtViewHeight, kArtViewHeight);
    art->setCursor(Qt::CrossCursor);
    art->clicked = [this, art](QRgb color) {
        const auto ramp = std::ranges::find_if(m_ramps, [color](const Ramp& each) {
            return std::ranges::count(each.colors, color) > 0;
        });
        if (ramp != m_ramps.end()) {
            pickForRamp(*art, *ramp);
        }
    };
    m_updates.emplace_back([this, art](const ColorSwaps& now) {
        art->showArt(m_cover, m_context.playback().recolorer().swapped(m_cover, now).whole());
    });
    auto* hint = new QLabel(tr("Click the art or a wide swatch to change a whole ramp, or a small "
                               "one for that colour alone."));
    hint->setWordWrap(true);
    hint->setForegroundRole(QPalette::PlaceholderText);
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(art);
    top->addWidget(hint, 1);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 6, 4, 6);
    column->setSpacing(4);
    column->addLayout(top);
    for (int index = 0; const Ramp& ramp : m_ramps) {
        column->addWidget(makeRow(ramp, index++));
    }
    column->addStretch();
    // A picker may still be open below one of the old rows.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    setWidget(content);
    content->show();
}

QWidget* RampEditor::makeRow(const Ramp& ramp, int index) {
    const auto addSwatch = [this](const QString& name, const QString& tip, QRgb color, QSize size) {
        auto* swatch = new Swatch(color);
        swatch->setObjectName(name);
        swatch->setAccessibleName(tip);
        swatch->setToolTip(tip);
        swatch->setFixedSize(size);
        swatch->setFocusPolicy(Qt::TabFocus);
        swatch->setCursor(Qt::PointingHandCursor);
        m_updates.emplace_back([swatch](const ColorSwaps& now) { swatch->follow(now); });
        return swatch;
    };
    const QString name = "ramp" + QString::number(index);
    Swatch* whole = addSwatch(name, tr("Changes the whole ramp, and keeps its shading."), ramp.main,
                              kRampSwatchSize);
    connect(whole, &QAbstractButton::clicked, this,
            [this, whole, ramp] { pickForRamp(*whole, ramp); });
    auto* grid = new QGridLayout;
    grid->setSpacing(1);
    for (int place = 0; place < static_cast<int>(std::min(ramp.colors.size(), kMostSwatches));
         ++place) {
        const QRgb color = ramp.colors[place];
        Swatch* one = addSwatch(
            "swatch" + hexOfColor(color, false),
            tr("Changes %1 alone. A right-click resets it.").arg(hexOfColor(color, false)), color,
            kColorSwatchSize);
        connect(one, &QAbstractButton::clicked, this, [this, one, color] {
            pickColor(*one, color, tr("Change Colour"),
                      [color](ColorSwaps& now, QRgb to) { setSwap(now, color, to); });
        });
        one->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(one, &QWidget::customContextMenuRequested, this, [this, color] { reset({color}); });
        grid->addWidget(one, place / kSwatchesInLine, place % kSwatchesInLine);
    }
    QToolButton* undo =
        makeIconButton(name + ".reset", "undo", tr("Gives the ramp its own colours again."));
    connect(undo, &QToolButton::clicked, this, [this, ramp] { reset(ramp.colors); });
    m_updates.emplace_back([undo, ramp](const ColorSwaps& now) {
        undo->setEnabled(
            std::ranges::any_of(ramp.colors, [&](QRgb color) { return now.contains(color); }));
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(whole);
    layout->addLayout(grid);
    layout->addStretch();
    layout->addWidget(undo);
    return row;
}

void RampEditor::pickForRamp(QWidget& below, const Ramp& ramp) {
    pickColor(below, ramp.main, tr("Change Ramp"),
              [ramp](ColorSwaps& now, QRgb to) { shiftRamp(now, ramp, to); });
}

void RampEditor::pickColor(QWidget& below, QRgb color, const QString& stepName,
                           const Change& change) {
    Document* document = &m_context.document();
    if (const Skin* skin = findSkin(document->project(), m_skin)) {
        wearInSlot(m_context, skin->slot, m_skin);
    }
    auto* popup = new ColorPopup(below, swappedIn(swaps(), color), false);
    document->beginGesture(stepName);
    connect(popup, &ColorPopup::picked, this, [document, skin = m_skin, change](QRgb to) {
        document->updateGesture(
            [&](Project& project) { change(editSkin(project, skin).colors, to); });
    });
    connect(popup, &ColorPopup::finished, this, [document](bool accepted) {
        accepted ? document->commitGesture() : document->cancelGesture();
    });
    connect(document, &Document::gestureEnded, popup, &QWidget::close);
    popup->show();
}

void RampEditor::reset(const std::vector<QRgb>& colors) {
    m_context.document().edit(tr("Reset Colours"), [&](Project& project) {
        for (const QRgb color : colors) {
            editSkin(project, m_skin).colors.erase(color);
        }
    });
}

} // namespace ks
