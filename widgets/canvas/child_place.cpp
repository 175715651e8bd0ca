#include "widgets/canvas/child_place.h"

#include "editing/document.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "widgets/canvas/sprites.h"
#include "widgets/canvas/surface/surface.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/text/menu_text.h"

#include <algorithm>
#include <span>

namespace ks {
namespace {

constexpr int kPlaceGroup = 23;
/// The host is dimmed, to show what the tools work on.
constexpr QRgb kHostShade = qRgb(175, 175, 175);

/// Adds the quads of a view from `first` up to `end`, moved into another space.
void appendMapped(CanvasPicture& picture, const ks_view& view, std::size_t first, std::size_t end,
                  const QTransform& transform, int firstPage) {
    std::vector<ks_quad> quads(view.quads + first, view.quads + end);
    for (ks_quad& quad : quads) {
        for (ks_vertex& corner : quad.corners) {
            const QPointF mapped = transform.map(QPointF(corner.x, corner.y));
            corner.x = static_cast<float>(mapped.x());
            corner.y = static_cast<float>(mapped.y());
        }
    }
    std::vector<ks_view_batch> batches;
    for (ks_view_batch batch : std::span(view.batches, view.batch_count)) {
        const std::size_t from = std::max<std::size_t>(batch.first_quad, first);
        const std::size_t to = std::min<std::size_t>(batch.first_quad + batch.quad_count, end);
        if (from < to) {
            batch.first_quad = static_cast<std::uint32_t>(from - first);
            batch.quad_count = static_cast<std::uint32_t>(to - from);
            batches.push_back(batch);
        }
    }
    picture.append(
        {quads.data(), view.sources + first, quads.size(), batches.data(), batches.size()},
        kHostShade, firstPage);
}

/// With the tint and the blend that it has from its Attach node.
void appendChild(CanvasPicture& picture, ks_view view, const AttachNode& attach) {
    std::vector<ks_view_batch> batches(view.batches, view.batches + view.batch_count);
    for (ks_view_batch& batch : batches) {
        if (batch.blend == KS_BLEND_NORMAL) {
            batch.blend = static_cast<decltype(batch.blend)>(attach.blend);
        }
    }
    view.batches = batches.data();
    picture.append(view, attach.tint);
}

} // namespace

ChildPlace::ChildPlace(EditorContext& context, QObject* parent)
    : QObject(parent), m_context(context),
      m_enter(context.commands().add({.id = "node.editInPlace",
                                      .text = tr("Edit Child in Place"),
                                      .menu = Menu::Animation,
                                      .group = kPlaceGroup,
                                      .icon = "node-attach",
                                      .tip = tr("Opens the child, with its parent showing.")},
                                     this, [this] { enter(pickedAttach()); })),
      m_back(context.commands().add({.id = "node.backToParent",
                                     .text = tr("Back to Parent"),
                                     .menu = Menu::Animation,
                                     .group = kPlaceGroup,
                                     .icon = "chevron-left",
                                     .tip = tr("Opens the animation that shows round this child.")},
                                    this, [this] { leave(); })) {
    connect(&context.playback(), &Playback::previewChanged, this, [this] { m_scene.reset(); });
    for (const auto changed : {&Document::selectionChanged, &Document::projectChanged}) {
        connect(&context.document(), changed, this, &ChildPlace::updateActions);
    }
    updateActions();
}

bool ChildPlace::isActive() const {
    return !m_context.document().selection().hosts.empty();
}

Id ChildPlace::pickedAttach() const {
    const Document& document = m_context.document();
    const Animation* open = findAnimation(document.project(), document.selection().subject);
    const Node* node = open ? findNode(open->root, document.selection().node()) : nullptr;
    const auto* attach = node ? std::get_if<AttachNode>(&node->data) : nullptr;
    return attach && playableOf(document.project(), attach->plays) ? node->id : kNoId;
}

void ChildPlace::updateActions() {
    const Document& document = m_context.document();
    m_enter->setEnabled(pickedAttach() != kNoId);
    m_back->setEnabled(isActive());
    if (isActive()) {
        const QString host =
            shortNameOf(nameOf(document.project(), document.selection().hosts.back().animation));
        m_back->setIconText(tr("Back to %1").arg(asMenuText(host)));
    }
    // An undo can bring back another host of the same child.
    m_scene.reset();
}

HostScene& ChildPlace::scene() {
    if (!m_scene) {
        const Document& document = m_context.document();
        const Playback& playback = m_context.playback();
        m_scene.emplace(document.project(), document.art(), document.selection().hosts.back(),
                        playback.appearance(), playback.recolorer());
    }
    return *m_scene;
}

void ChildPlace::enter(Id attach) {
    Document& document = m_context.document();
    Playback& playback = m_context.playback();
    const Ticks now = playback.time();
    const Id child = linkOf(*findNode(document.project(), attach));
    if (!playableOf(document.project(), child)) {
        return;
    }
    document.setSelection(Selection(document.selection()).openInPlace(attach, child));
    m_context.reveal(EditorContext::View::Canvas);
    if (isActive() && now >= scene().start() && now - scene().start() < playback.length()) {
        playback.seek(now - scene().start());
    }
}

void ChildPlace::leave() {
    Document& document = m_context.document();
    const Ticks now = addTicks(scene().start(), m_context.playback().time());
    document.setSelection(Selection(document.selection()).openHost());
    m_context.playback().seek(now == kEndless ? 0 : now);
}

QRectF ChildPlace::parentBounds() {
    const std::optional<HostScene::Moment> first = isActive() ? scene().at(0) : std::nullopt;
    return first ? (first->toChild * previewFlip(m_context.playback())).mapRect(first->parentBounds)
                 : QRectF();
}

void ChildPlace::draw(CanvasPicture& picture, Stage& child) {
    const std::optional<HostScene::Moment> host =
        isActive() ? scene().at(child.time()) : std::nullopt;
    if (!host) {
        picture.append(child.draw());
        return;
    }
    const int firstPage = static_cast<int>(picture.pages.size());
    std::ranges::copy(host->stage->pack().pages, std::back_inserter(picture.pages));
    const ks_view view = host->stage->draw();
    const QSet<ks_actor> inFront(host->inFront.begin(), host->inFront.end());
    std::size_t behind = 0;
    while (behind < view.quad_count && !inFront.contains(view.sources[behind].actor)) {
        ++behind;
    }
    const QTransform toChild = host->toChild * previewFlip(m_context.playback());
    appendMapped(picture, view, 0, behind, toChild, firstPage);
    appendChild(picture, child.draw(), scene().attach());
    appendMapped(picture, view, behind, view.quad_count, toChild, firstPage);
}

} // namespace ks
