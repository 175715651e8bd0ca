#include "editing/presets/preset.h"

#include "project/edits/copies.h"
#include "project/edits/mount_edits.h"
#include "project/edits/node_edits.h"
#include "project/queries/lookup.h"
#include "project/queries/part.h"
#include "project/time/timeline.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <QCoreApplication>

namespace ks {
namespace {

/// Within this factor of its own size, pixel art looks better as it was painted.
constexpr double kLeastRescaling = 1.35;

LeadingSprite modelOf(const PresetVariant& variant) {
    return leadingSpriteOf(variant.project, variant.art,
                           findAnimation(variant.project, variant.animation)->previewClip);
}

/// Null for a node that starts nothing, or starts it at a socket or on the sprite itself.
EmitNode* placedEmitOf(Node& node) {
    auto* spray = std::get_if<EmitNode>(&node.data);
    return spray && spray->socket.isEmpty() && spray->shows != PieceArt::Afterimage ? spray
                                                                                    : nullptr;
}

/// Changes nodes that were made for one sprite to suit another.
void fitToSprite(Node& root, const LeadingSprite& model, const LeadingSprite& sprite) {
    const double ratio = sprite.size() / model.size();
    const double factor = std::max(ratio, 1 / ratio) < kLeastRescaling ? 1 : ratio;
    const auto scaled = [&](Pair pair) {
        return Pair{std::round(pair.x * factor), std::round(pair.y * factor)};
    };
    const auto stretched = [&](QPointF way) {
        return QPointF(way.x() * sprite.box.width() / model.box.width(),
                       way.y() * sprite.box.height() / model.box.height());
    };
    const auto sized = [&](double size) { return std::round(100 * size * factor) / 100; };
    forEachNode(root, [&](Node& node) {
        if (auto* shake = std::get_if<ShakeNode>(&node.data)) {
            const Pair amplitude = scaled(shake->amplitude);
            shake->amplitude = {std::max(amplitude.x, 1.0), std::max(amplitude.y, 1.0)};
        } else if (auto* spray = std::get_if<EmitNode>(&node.data)) {
            spray->speed = {std::round(spray->speed.least * factor),
                            std::round(spray->speed.most * factor)};
            spray->gravity = scaled(spray->gravity);
        }
        if (EmitNode* spray = placedEmitOf(node)) {
            const QPointF fromMiddle = pointOf(spray->offset) - QRectF(model.box).center();
            spray->offset = pairOf((QRectF(sprite.box).center() + stretched(fromMiddle)).toPoint());
            spray->area = pairOf(stretched(pointOf(spray->area)).toPoint());
            spray->size = {sized(spray->size.least), sized(spray->size.most)};
        }
    });
}

/// Puts the first Emit or Attach at `offset`. The others keep their distance from it.
void moveEffectTo(Node& root, QPointF offset) {
    std::optional<QPointF> shift;
    const auto moved = [&](QPointF point) {
        shift = shift.value_or(offset - point);
        return point + *shift;
    };
    forEachNode(root, [&](Node& node) {
        if (EmitNode* spray = placedEmitOf(node)) {
            spray->offset = pairOf(moved(pointOf(spray->offset)));
        } else if (auto* attach = std::get_if<AttachNode>(&node.data);
                   attach && attach->socket.isEmpty()) {
            attach->offset = moved(attach->offset);
        }
    });
}

/// Links the source's sheets to the project's own files where those hold the same art.
void shareArt(Project& source, const Project& project) {
    for (Shared<Sheet>& sheet : source.sheets) {
        const auto same = std::ranges::find_if(project.sheets, [&](const auto& own) {
            return own->artDigest != 0 && own->artDigest == sheet->artDigest &&
                   own->key == sheet->key;
        });
        if (same != project.sheets.end()) {
            sheet.edit().paths = (*same)->paths;
        }
    }
}

/// Returns the node as it is in `project`.
Node pasteWithCues(Project& project, Project source, const Node& root) {
    std::vector<Cue> cues = std::exchange(source.cues, {});
    std::erase_if(cues, [&](const Cue& cue) {
        return std::ranges::count(project.cues, cue.event, &Cue::event) > 0;
    });
    // Each cue's link travels in a node of its own.
    std::vector<Node> nodes{root};
    for (const Cue& cue : cues) {
        nodes.push_back({source.takeId(), AttachNode{.plays = cue.plays}});
    }
    nodes = pasteNodes(project, copyOfNodes(source, nodes));
    for (std::size_t index = 0; index < cues.size(); ++index) {
        project.cues.emplace_back(cues[index]).plays = linkOf(nodes[index + 1]);
    }
    return nodes.front();
}

} // namespace

QString Preset::title() const {
    // The names lie in the presets' project files, where lupdate does not look.
    [[maybe_unused]] static constexpr std::array kBuiltIn{
        QT_TRANSLATE_NOOP("Presets", "Hit"),        QT_TRANSLATE_NOOP("Presets", "Explosion"),
        QT_TRANSLATE_NOOP("Presets", "Sparks"),     QT_TRANSLATE_NOOP("Presets", "Smoke trail"),
        QT_TRANSLATE_NOOP("Presets", "Dust"),       QT_TRANSLATE_NOOP("Presets", "Debris"),
        QT_TRANSLATE_NOOP("Presets", "Afterimage"), QT_TRANSLATE_NOOP("Presets", "Pickup")};
    return folder.isEmpty() ? QCoreApplication::translate("Presets", qUtf8Printable(name)) : name;
}

LeadingSprite leadingSpriteOf(const Project& project, const ArtLibrary& art, Id playable) {
    const Timeline timeline(partOf(project, {playable}));
    const Clip* clip = timeline.previewedClip(playable);
    if (!clip) {
        return {};
    }
    for (const Step& step : clip->steps) {
        const Sheet* sheet = findSheetOfFrame(project, step.frame);
        const Frame* frame = findFrame(project, step.frame);
        const QRect drawn = frame ? drawnBounds(art.value(sheet->id).image, *frame) : QRect();
        if (!drawn.isEmpty()) {
            const QTransform flip = QTransform::fromScale(step.flipX ? -1 : 1, step.flipY ? -1 : 1);
            const QRectF box = flip.mapRect(QRectF(drawn.translated(frame->offset)));
            return {clip->id, box.toRect().translated(step.offset)};
        }
    }
    return {};
}

const PresetVariant& variantFor(const Preset& preset, const LeadingSprite& sprite) {
    return *std::ranges::min_element(preset.variants, {}, [&](const PresetVariant& variant) {
        return std::abs(std::log(modelOf(variant).size() / sprite.size()));
    });
}

Id addPreset(Project& project, const ArtLibrary& art, const Preset& preset,
             const PresetPlace& place) {
    const LeadingSprite sprite = leadingSpriteOf(project, art, place.subject);
    const PresetVariant& variant = variantFor(preset, sprite);
    Node root = findAnimation(variant.project, variant.animation)->root;
    if (const LeadingSprite model = modelOf(variant); model.clip != kNoId && sprite.clip != kNoId) {
        fitToSprite(root, model, sprite);
    }
    if (place.offset) {
        moveEffectTo(root, *place.offset);
    }
    const bool holdsOne = root.data == NodeData(CompositeNode{}) && root.children.size() == 1;
    Project source = variant.project;
    shareArt(source, project);
    Node added = pasteWithCues(project, source, holdsOne ? root.children.front() : root);
    const Id animation =
        animationFor(project, place.subject, preset.name.toLower().replace(' ', '_'));
    return addNode(project, animation, std::move(added), {.wait = place.wait});
}

} // namespace ks
