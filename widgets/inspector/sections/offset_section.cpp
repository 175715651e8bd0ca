#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"
#include "slicing/feet.h"
#include "widgets/common/text/counts.h"
#include "widgets/inspector/section.h"
#include "widgets/inspector/sections/sections.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <algorithm>

namespace ks {
namespace {

constexpr int kAnchorSide = 17;

/// One of the nine dots of the presets.
class AnchorButton : public QAbstractButton {
public:
    AnchorButton() {
        setCheckable(true);
        setFixedSize(kAnchorSide, kAnchorSide);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const ThemeColors& colors = themeColors();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colors.text) : Qt::NoPen);
        painter.setBrush(isChecked()    ? colors.accent
                         : underMouse() ? colors.border
                                        : colors.raised);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChecked() ? colors.textOnAccent : colors.mutedText);
        painter.drawEllipse(QRectF(rect()).center(), 2, 2);
    }
};

QWidget* makeAnchorGrid(Section& section) {
    const Picked& picked = section.picked();
    const std::vector<FieldName> presets{{"topLeft", Section::tr("Origin at top left")},
                                         {"topCentre", Section::tr("Origin at top centre")},
                                         {"topRight", Section::tr("Origin at top right")},
                                         {"left", Section::tr("Origin at left")},
                                         {"centre", Section::tr("Origin at centre")},
                                         {"right", Section::tr("Origin at right")},
                                         {"bottomLeft", Section::tr("Origin at bottom left")},
                                         {"bottomCentre", Section::tr("Origin at bottom centre")},
                                         {"bottomRight", Section::tr("Origin at bottom right")}};
    auto* holder = new QWidget;
    holder->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(1);
    for (int index = 0; index < std::ssize(presets); ++index) {
        const auto anchor = static_cast<Anchor>(index);
        const QString label = presets[index].label;
        auto* button = new AnchorButton;
        button->setObjectName("anchor." + presets[index].name);
        button->setAccessibleName(label);
        button->setToolTip(label);
        grid->addWidget(button, index / 3, index % 3);
        QObject::connect(button, &QAbstractButton::clicked, &section, [&section, anchor, label] {
            section.edit(label, [&](Project& project) {
                anchorFrames(project, idsOf(section.picked().frames), anchor);
            });
        });
        section.onRefresh([&picked, button, anchor] {
            button->setChecked(std::ranges::all_of(picked.frames, [anchor](const Frame* frame) {
                return frame->offset == anchorOffset(frame->rect.size(), anchor);
            }));
        });
    }
    return holder;
}

} // namespace

void buildOffsets(Section& section) {
    const Picked& picked = section.picked();
    const Items<Frame> frames{[&picked] { return picked.frames; },
                              [&picked](Project& project, const Items<Frame>::Change& change) {
                                  editFrames(project, idsOf(picked.frames), change);
                              }};
    QLabel* extent = section.value("frame.extent", [&picked] {
        const QSize size = picked.frames.front()->rect.size();
        return picked.frames.size() > 1
                   ? countOfFrames(picked.frames.size())
                   : Section::tr("%1 \u00d7 %2 px").arg(size.width()).arg(size.height());
    });
    extent->setForegroundRole(QPalette::PlaceholderText);
    extent->setWordWrap(false);
    section.addTitle(Section::tr("Frame offset"), {extent});

    auto* fields = new QWidget;
    auto* column = new QVBoxLayout(fields);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const QString name = axis == Axis::X ? "xoffset" : "yoffset";
        const QString label = axis == Axis::X ? Section::tr("X offset") : Section::tr("Y offset");
        QWidget* field = section.number({"frame." + name, label},
                                        frames.coordinate(&Frame::offset, axis), {.caption = name});
        field->setToolTip(Section::tr("Where the frame's top-left corner is drawn, from the "
                                      "sprite's position.\nType, or drag sideways."));
        column->addWidget(field);
    }
    section.addRow({}, {makeAnchorGrid(section), fields});
    QToolButton* feet = section.textButton(
        {"anchor.feet", Section::tr("Origin at the Feet")}, "origin-bottom", [&section] {
            section.editByArt<QPoint>(
                Section::tr("Origin at the Feet"), idsOf(section.picked().frames), findFeet,
                [](Frame& frame, const QPoint& point) { frame.offset = -point; });
        });
    feet->setToolTip(Section::tr(
        "Finds the feet in the pixels. Frames of one size in one folder get the same origin."));
    section.addRow({}, {feet});
}

} // namespace ks
