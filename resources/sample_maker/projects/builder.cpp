#include "resources/sample_maker/projects/builder.h"

#include "project/files/project_file.h"
#include "project/queries/folders.h"

#include <algorithm>

namespace ks::samples {
namespace {

QPoint cellCorner(int index, int columns, QSize cell) {
    return {index % columns * cell.width(), index / columns * cell.height()};
}

} // namespace

QString SampleBuilder::picture(const QString& name, const Pictures& pictures, int columns) {
    const int count = static_cast<int>(pictures.size());
    const QSize cell = pictures.front().size();
    QImage image =
        blank({cell.width() * columns, cell.height() * ((count + columns - 1) / columns)});
    for (int index = 0; index < count; ++index) {
        stamp(image, pictures[index], cellCorner(index, columns, cell));
    }
    m_files.push_back(
        {m_folder + '/' + (m_keepsFolders ? name : leafOf(name)) + ".png", toPng(image)});
    return m_files.back().path;
}

Sheet& SampleBuilder::sheet(const QString& name, const Pictures& pictures, int columns) {
    const int count = static_cast<int>(pictures.size());
    const int across = columns > 0 ? columns : count;
    const QSize cell = pictures.front().size();
    Sheet made{.id = m_project.takeId(),
               .name = name,
               .paths = {picture(name, pictures, across)},
               .slicing = {Slicing::Mode::Grid, {.cell = cell}}};
    for (int index = 0; index < count; ++index) {
        made.frames.push_back({.id = m_project.takeId(),
                               .name = QStringLiteral("%1_%2").arg(name).arg(index),
                               .rect = {cellCorner(index, across, cell), cell},
                               .offset = centredOffset(cell)});
    }
    return m_project.sheets.emplace_back(std::move(made)).edit();
}

Clip& SampleBuilder::clip(const QString& name, std::span<const Frame> frames, int stepMs,
                          int passes) {
    Clip made{.id = m_project.takeId(), .name = name, .passes = passes};
    for (const Frame& frame : frames) {
        made.steps.push_back({.frame = frame.id, .duration = milliseconds(stepMs)});
    }
    return m_project.clips.emplace_back(std::move(made)).edit();
}

Id SampleBuilder::flipbook(const QString& name, const Pictures& pictures, int stepMs, int passes) {
    return clip(name, sheet(name, pictures).frames, stepMs, passes).id;
}

Id SampleBuilder::still(const QString& name, const QImage& picture) {
    return flipbook(name, {picture}, 1000);
}

Id SampleBuilder::animation(const QString& name, Node root, Id previewClip) {
    const Id id = m_project.takeId();
    giveIds(root);
    m_project.animations.emplace_back(Animation{id, name, std::move(root), previewClip});
    return id;
}

void SampleBuilder::headline(const QString& name, Node root) {
    animation(name, std::move(root));
    std::ranges::rotate(m_project.animations, m_project.animations.end() - 1);
}

void SampleBuilder::sound(const QString& event, const QByteArray& wav) {
    m_files.push_back({m_folder + "/sounds/" + event + ".wav", wav});
    cue({.event = event, .sound = m_files.back().path});
}

void SampleBuilder::write(const QString& name) {
    m_files.push_back({m_folder + '/' + name + ".kinesprite", projectToJson(m_project, m_folder)});
    writeFiles(m_files);
}

void SampleBuilder::giveIds(Node& node) {
    node.id = m_project.takeId();
    for (Node& child : node.children) {
        giveIds(child);
    }
}

Node leaf(NodeData data) {
    return {.data = std::move(data)};
}

Node show(Id clip) {
    return leaf(ClipNode{clip});
}

Node together(std::vector<Node> children) {
    return {.data = CompositeNode{}, .children = std::move(children)};
}

Node during(std::vector<Node> children) {
    return {.data = CompositeNode{.endsWithShortest = true}, .children = std::move(children)};
}

Node inTurn(std::vector<Node> children) {
    return {.data = SequentialNode{}, .children = std::move(children)};
}

Node timed(int durationMs, Node child) {
    return {.data = TimedNode{milliseconds(durationMs)}, .children = {std::move(child)}};
}

Node after(int waitMs, Node child) {
    return {.data = DelayedNode{milliseconds(waitMs)}, .children = {std::move(child)}};
}

Node repeated(int count, Node child) {
    return {.data = RepeatNode{count}, .children = {std::move(child)}};
}

Node volley(int count, int gapMs, AttachNode child) {
    child.waits = false;
    return repeated(count, after(gapMs, leaf(std::move(child))));
}

Node through(const std::vector<QPointF>& points, double speed) {
    PathNode path{.speed = speed};
    for (const QPointF& point : points) {
        path.waypoints.push_back({point});
    }
    return leaf(std::move(path));
}

AttachNode dropped(Id plays, QPointF offset, double velocityShare) {
    return {.plays = plays, .offset = offset, .release = Marker{}, .velocityShare = velocityShare};
}

Node tween(TweenProperty property, const std::vector<Key>& keys) {
    TweenNode node{.property = property};
    for (const Key& key : keys) {
        node.keys.push_back({milliseconds(key.timeMs), key.value, key.easing});
    }
    return leaf(std::move(node));
}

} // namespace ks::samples
