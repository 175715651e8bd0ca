#pragma once

#include "project/files/files.h"
#include "project/model/project.h"
#include "resources/sample_maker/art/paint.h"

#include <span>

namespace ks::samples {

/// Collects one sample's sheets, clips and animations, and writes them to its folder.
class SampleBuilder {
public:
    explicit SampleBuilder(QString folder) : m_folder(std::move(folder)) {}

    /// From now on, each picture goes into the folder that its name has.
    void keepFolders() { m_keepsFolders = true; }
    /// Lays the pictures out as NAME.png, `columns` to a row, and returns its path.
    QString picture(const QString& name, const Pictures& pictures, int columns);
    /// Lays the pictures out as NAME.png, `columns` to a row or else all in one.
    /// The sheet may be changed until the next one is added.
    Sheet& sheet(const QString& name, const Pictures& pictures, int columns = 0);
    /// `passes` of 0 loops. The clip may be changed until the next one is added.
    Clip& clip(const QString& name, std::span<const Frame> frames, int stepMs, int passes = 0);
    /// A sheet, and a clip of all its frames under the same name.
    Id flipbook(const QString& name, const Pictures& pictures, int stepMs, int passes = 0);
    /// A clip that holds one picture for ever.
    Id still(const QString& name, const QImage& picture);

    Id animation(const QString& name, Node root, Id previewClip = kNoId);
    /// Adds an animation that no other uses, ahead of the rest: the editor opens on the first.
    void headline(const QString& name, Node root);

    /// Writes sounds/EVENT.wav, and adds the cue that plays it.
    void sound(const QString& event, const QByteArray& wav);
    void cue(const Cue& cue) { m_project.cues.push_back(cue); }

    /// For skins and characters.
    Project& project() { return m_project; }

    void write(const QString& name);

private:
    void giveIds(Node& node);

    QString m_folder;
    bool m_keepsFolders = false;
    Project m_project;
    std::vector<OutputFile> m_files;
};

Node leaf(NodeData data);
Node show(Id clip);
Node together(std::vector<Node> children);
/// Ends with its shortest child.
Node during(std::vector<Node> children);
Node inTurn(std::vector<Node> children);
Node timed(int durationMs, Node child);
Node after(int waitMs, Node child);
/// A `count` of 0 repeats for ever.
Node repeated(int count, Node child);
/// Spawns the child `count` times without waiting for it, each after a pause of `gapMs`.
Node volley(int count, int gapMs, AttachNode child);
/// A straight Path.
Node through(const std::vector<QPointF>& points, double speed);
/// A child that is let go at once and keeps a share of its parent's velocity.
AttachNode dropped(Id plays, QPointF offset, double velocityShare = 0);

struct Key {
    int timeMs = 0;
    std::array<double, 3> value{};
    Easing easing;
};

inline constexpr Easing kEaseIn{Easing::Kind::Curve, 0.42F, 0, 1, 1};
inline constexpr Easing kEaseOut{Easing::Kind::Curve, 0, 0, 0.58F, 1};
inline constexpr Easing kEaseInOut{Easing::Kind::Curve};

Node tween(TweenProperty property, const std::vector<Key>& keys);

} // namespace ks::samples
