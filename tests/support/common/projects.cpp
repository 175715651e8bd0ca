#include "tests/support/common/projects.h"

#include "project/edits/clip_edits.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"

#include <QDir>

#include <random>

namespace ks::test {
namespace {

void paintFrame(QImage& image, const Frame& frame) {
    constexpr std::array kPalette{0xff203050U, 0xffe04030U, 0xfff0c040U, 0xff50b060U,
                                  0xff4080e0U, 0xfff0f0f0U, 0xff805030U, 0xffa050c0U};
    std::mt19937 random(frame.id);
    const bool hasRim = frame.rect.width() > 2 && frame.rect.height() > 2;
    const QRect inside = hasRim ? frame.rect.adjusted(1, 1, -1, -1) : frame.rect;
    QRgb color = kPalette[0];
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = inside.left(); x <= inside.right(); ++x) {
            if (random() % 3 == 0) {
                color = kPalette[random() % kPalette.size()];
            }
            image.setPixel(x, y, color);
        }
    }
}

Node sortie(Id body, Id effect, int variation) {
    const PathNode path{.waypoints = {{{0, 0}}, {{80, -20.0 - variation % 50}}, {{200, 10}}},
                        .curved = true};
    const TweenNode fade{TweenProperty::Opacity, {{milliseconds(500), {0.5}}}};
    const AttachNode attach{.plays = effect,
                            .offset = {16, -4},
                            .socket = "hand",
                            .release = Marker{Marker::Unit::Frame, 4}};
    return node(CompositeNode{}, {node(ClipNode{body}), node(path), node(fade),
                                  node(TimedNode{kTicksPerSecond}, {node(BlinkNode{})}),
                                  node(DelayedNode{milliseconds(500)}, {node(attach)})});
}

} // namespace

std::vector<Id> addGridSheet(Project& project, const QString& name, int frames, QSize cell) {
    constexpr int kColumns = 16;
    Sheet sheet{.id = project.takeId(), .name = name, .slicing = {Slicing::Mode::Grid, {cell}}};
    for (int i = 0; i < frames; ++i) {
        const QPoint corner(i % kColumns * cell.width(), i / kColumns * cell.height());
        sheet.frames.push_back({project.takeId(), name + '_' + QString::number(i),
                                QRect(corner, cell), centredOffset(cell)});
    }
    return frameIds(*project.sheets.emplace_back(std::move(sheet)));
}

Id addFlipbook(Project& project, const QString& name, int frames, Ticks stepDuration, int passes,
               Direction direction) {
    const Id id = addClip(project, name, addGridSheet(project, name, frames), stepDuration);
    Clip& clip = editClip(project, id);
    clip.passes = passes;
    clip.direction = direction;
    return id;
}

Node node(NodeData data, std::vector<Node> children) {
    return {kNoId, std::move(data), std::move(children)};
}

Id addTree(Project& project, const QString& name, Node root) {
    const Id id = project.takeId();
    forEachNode(root, [&](Node& each) { each.id = project.takeId(); });
    project.animations.emplace_back(Animation{id, name, std::move(root)});
    return id;
}

ArtLibrary paintArt(const Project& project) {
    ArtLibrary art;
    for (const auto& sheet : project.sheets) {
        QRect bounds(0, 0, 1, 1);
        for (const Frame& frame : sheet->frames) {
            bounds |= frame.rect;
        }
        QImage image(bounds.size(), QImage::Format_RGBA8888);
        image.fill(Qt::transparent);
        for (const Frame& frame : sheet->frames) {
            paintFrame(image, frame);
        }
        art.insert(sheet->id, {image, image});
    }
    for (const auto& skin : project.skins) {
        for (const SkinArt& each : skin->art) {
            if (each.hasPicture()) {
                const QImage own = art.value(each.sheet).image.whole();
                const int scale = each.id % 3 == 0 ? 2 : 1;
                const QImage other = own.rgbSwapped().scaled(own.size() * scale);
                art.insert(each.id, {other, other});
            }
        }
    }
    return art;
}

ArtLibrary writeArt(Project& project, const QString& folder) {
    ArtLibrary art = paintArt(project);
    for (auto& sheet : project.sheets) {
        const QString path = folder + '/' + sheet->name + ".png";
        QDir().mkpath(QFileInfo(path).path());
        if (!art[sheet->id].source.whole().save(path)) {
            throw Error(path, "cannot be written");
        }
        sheet.edit().paths = art[sheet->id].files = QStringList{path};
    }
    return art;
}

Project largeProject(int frames) {
    constexpr int kFramesPerSheet = 100;
    constexpr int kStepsPerClip = 10;
    Project project;
    for (int sheet = 0; sheet < frames / kFramesPerSheet; ++sheet) {
        const auto ids =
            addGridSheet(project, QStringLiteral("sheet%1").arg(sheet), kFramesPerSheet, {32, 32});
        for (Frame& frame : project.sheets.back().edit().frames) {
            frame.sockets = {{"hand", QPointF(frame.id % 32, 12)}};
            frame.hitboxes = {{"body", QRect(4, 2, 24, 28)}};
        }
        for (int first = 0; first < kFramesPerSheet; first += kStepsPerClip) {
            Clip clip{project.takeId(), QStringLiteral("clip%1").arg(project.clips.size())};
            clip.passes = static_cast<int>(project.clips.size() % 2);
            for (int step = 0; step < kStepsPerClip; ++step) {
                clip.steps.push_back({ids[first + step], milliseconds(50)});
            }
            clip.steps[3].events = QStringList{"footstep"};
            project.clips.emplace_back(std::move(clip));
        }
    }
    for (std::size_t i = 0; i + 1 < project.clips.size(); i += 2) {
        addTree(project, QStringLiteral("animation%1").arg(i / 2),
                sortie(project.clips[i]->id, project.clips[i + 1]->id, static_cast<int>(i)));
    }
    return project;
}

} // namespace ks::test

void ks::PrintTo(const Project& project, std::ostream* out) {
    *out << projectToJson(project, {}).toStdString();
}
