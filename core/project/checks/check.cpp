#include "project/checks/check.h"

#include "project/queries/link_order.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "project/time/timing.h"
#include "runtime/limits.h"

#include <algorithm>

namespace ks {
namespace {

using ProblemKind = Problem::Kind;

Problem errorOf(ProblemKind kind, const QString& message, Id subject = kNoId, Id node = kNoId) {
    return {.kind = kind, .message = message, .subject = subject, .node = node};
}

Problem warningOf(ProblemKind kind, const QString& message, Id subject = kNoId, Id node = kNoId) {
    Problem problem = errorOf(kind, message, subject, node);
    problem.severity = Problem::Severity::Warning;
    return problem;
}

/// The times, on an animation's own clock, at which a node starts and is cut off.
struct RunWindow {
    Ticks start = 0;
    Ticks cutOff = kEndless;
};

constexpr int kMostDescendants = 100'000;

/// The children that a node attaches, with all of theirs.
struct Family {
    int generations = 0;
    /// Nested Repeats take this past any integer.
    double members = 0;
};

class Checker {
public:
    Checker(const Project& project, const ArtLibrary& art)
        : m_project(project), m_art(art), m_frames(project), m_timing(project) {
        const QStringList sockets = socketNames(project);
        m_sockets = {sockets.begin(), sockets.end()};
        for (const auto& clip : project.clips) {
            m_clips.insert(clip->id, clip.get());
        }
        for (const auto& animation : project.animations) {
            m_animations.insert(animation->id, animation.get());
        }
    }

    std::vector<Problem> run() {
        for (const auto& sheet : m_project.sheets) {
            checkSheet(*sheet);
        }
        for (const auto& clip : m_project.clips) {
            checkName(clip->id, clip->name);
            checkClip(*clip);
        }
        for (const auto& animation : m_project.animations) {
            checkName(animation->id, animation->name);
            checkAnimation(*animation);
        }
        checkFamilies();
        return std::move(m_problems);
    }

private:
    Problem& add(Problem problem) { return m_problems.emplace_back(std::move(problem)); }

    void checkName(Id id, const QString& name) {
        if (name.isEmpty()) {
            add(errorOf(ProblemKind::Name, CoreText::tr("A clip or animation has no name."), id));
        } else if (m_names.contains(name)) {
            add(errorOf(ProblemKind::Name,
                        CoreText::tr("Two clips or animations are named \"%1\".").arg(name), id));
        }
        m_names.insert(name);
    }

    void checkSheet(const Sheet& sheet) {
        const auto art = m_art.constFind(sheet.id);
        if (art == m_art.constEnd()) {
            return;
        }
        if (!art->error.isEmpty()) {
            const QString message = CoreText::tr("The art of sheet \"%1\" cannot be read: %2");
            add(errorOf(ProblemKind::MissingArt, message.arg(sheet.name, art->error))).sheet =
                sheet.id;
            return;
        }
        checkMissingFrames(sheet);
        const auto outside = std::ranges::find_if(sheet.frames, [&](const Frame& frame) {
            return !frame.missing && !frame.rect.isEmpty() && !art->image.isNull() &&
                   !art->image.rect().contains(frame.rect);
        });
        if (outside != sheet.frames.end()) {
            const QString message = CoreText::tr("Frame \"%1\" reaches outside sheet \"%2\".");
            Problem& problem =
                add(warningOf(ProblemKind::MissingArt, message.arg(outside->name, sheet.name)));
            problem.sheet = sheet.id;
            problem.frame = outside->id;
        }
    }

    void checkMissingFrames(const Sheet& sheet) {
        constexpr int kMostListed = 8;
        const auto addMissing = [&](const QString& message, Id frame) {
            Problem& problem = add(warningOf(ProblemKind::MissingFrame, message));
            problem.sheet = sheet.id;
            problem.frame = frame;
        };
        if (const auto count = std::ranges::count_if(sheet.frames, &Frame::missing);
            count > kMostListed) {
            const QString message =
                CoreText::tr("%L1 frames of sheet \"%2\" are missing from its art.");
            addMissing(message.arg(count).arg(sheet.name), kNoId);
            return;
        }
        for (const Frame& frame : sheet.frames) {
            if (frame.missing) {
                const QString message =
                    CoreText::tr("Frame \"%1\" of sheet \"%2\" is missing from its art.");
                addMissing(message.arg(frame.name, sheet.name), frame.id);
            }
        }
    }

    /// Empty unless the link is broken and has a name.
    QString nameOfBrokenLink(Id link) const {
        const auto found = m_project.brokenLinks.find(link);
        return found == m_project.brokenLinks.end() ? QString() : found->second;
    }

    void checkClip(const Clip& clip) {
        if (clip.steps.empty()) {
            add(warningOf(ProblemKind::NeverRuns,
                          CoreText::tr("Clip \"%1\" has no frames.").arg(clip.name), clip.id));
        }
        for (int step = 0; step < std::ssize(clip.steps); ++step) {
            if (!m_frames.frame(clip.steps[step].frame)) {
                const QString name = nameOfBrokenLink(clip.steps[step].frame);
                const QString message =
                    name.isEmpty()
                        ? CoreText::tr("Step %1 of clip \"%2\" shows a frame that does not exist.")
                              .arg(QString::number(step), clip.name)
                        : CoreText::tr("Step %1 of clip \"%2\" shows the frame \"%3\", which does "
                                       "not exist.")
                              .arg(QString::number(step), clip.name, name);
                add(errorOf(ProblemKind::BrokenLink, message, clip.id)).step = step;
            }
        }
    }

    void checkAnimation(const Animation& animation) {
        m_animation = &animation;
        if (!m_timing.fitsLimits(animation.id)) {
            add(errorOf(ProblemKind::Limit,
                        CoreText::tr("With the animations that it uses, \"%3\" has more than %L1 "
                                     "nodes or is nested more than %2 deep.")
                            .arg(limits::kExpandedNodes)
                            .arg(limits::kNesting)
                            .arg(animation.name),
                        animation.id));
            return;
        }
        forEachNode(animation.root, [&](const Node& node) { checkLink(node); });
        m_shown.clear();
        m_socketUses.clear();
        checkRunning(animation.root, {});
        for (const Node* node : m_socketUses) {
            checkSocket(*node, std::get<AttachNode>(node->data).socket);
        }
    }

    Problem aboutNode(Problem problem, const Node& node) const {
        problem.message = CoreText::tr("In \"%1\", the %2 node %3.")
                              .arg(m_animation->name, kindName(node.data), problem.message);
        problem.subject = m_animation->id;
        problem.node = node.id;
        return problem;
    }

    void checkLink(const Node& node) {
        const bool attaches = std::holds_alternative<AttachNode>(node.data);
        const bool takesClip = attaches || std::holds_alternative<ClipNode>(node.data);
        const bool takesAnimation = attaches || std::holds_alternative<UseNode>(node.data);
        const bool found = (takesClip && m_clips.contains(linkOf(node))) ||
                           (takesAnimation && m_animations.contains(linkOf(node)));
        if ((takesClip || takesAnimation) && !found) {
            const QString name = nameOfBrokenLink(linkOf(node));
            const QString message =
                name.isEmpty()
                    ? CoreText::tr("has nothing to play")
                    : CoreText::tr("has nothing to play, because nothing is named \"%1\"")
                          .arg(name);
            add(aboutNode(errorOf(ProblemKind::BrokenLink, message), node));
        } else if (m_timing.isInCycle(node)) {
            const QString message = CoreText::tr("makes a cycle: \"%1\" leads back to it");
            add(aboutNode(
                errorOf(ProblemKind::Cycle, message.arg(m_animations[linkOf(node)]->name)), node));
        }
    }

    void warnNever(const Node& node, const QString& message) {
        add(aboutNode(warningOf(ProblemKind::NeverRuns, message), node));
    }

    void checkRunning(const Node& node, RunWindow window) {
        if (node.muted) {
            return;
        }
        const Ticks duration = m_timing.duration(node);
        if (window.start == kEndless) {
            warnNever(node, CoreText::tr("never runs, because it follows one that never ends"));
            return;
        }
        if (window.start > window.cutOff || (window.start == window.cutOff && duration > 0)) {
            warnNever(node, CoreText::tr("never runs, because it is cut off before it starts"));
            return;
        }
        checkLeaf(node);
        window.cutOff = std::min(window.cutOff, addTicks(window.start, duration));
        if (const auto* delayed = std::get_if<DelayedNode>(&node.data)) {
            window.start = addTicks(window.start, delayed->wait);
        }
        for (const Node& child : node.children) {
            checkRunning(child, window);
            if (std::holds_alternative<SequentialNode>(node.data)) {
                window.start = addTicks(window.start, m_timing.duration(child));
            }
        }
    }

    void checkLeaf(const Node& node) {
        if (const auto* attach = std::get_if<AttachNode>(&node.data)) {
            checkMarker(node, attach->release, CoreText::tr("never releases its child"));
            checkMarker(node, attach->removeParent, CoreText::tr("never removes the parent"));
            if (!attach->socket.isEmpty()) {
                m_socketUses.push_back(&node);
            }
        } else if (const Clip* clip = m_timing.leadingClip(linkOf(node))) {
            m_shown.push_back(clip);
        } else if (const auto* repeat = std::get_if<RepeatNode>(&node.data)) {
            if (repeat->count == 0 && m_timing.duration(node) == 0) {
                warnNever(node, CoreText::tr("runs only once, because what it repeats lasts 0"));
            }
        }
    }

    void checkMarker(const Node& node, const std::optional<Marker>& marker, const QString& what) {
        const Id child = linkOf(node);
        if (!marker || m_timing.isInCycle(node) ||
            (!m_clips.contains(child) && !m_animations.contains(child))) {
            return;
        }
        const Ticks time = m_timing.markerTime(child, *marker);
        if (time == kEndless || time > m_timing.duration(child)) {
            warnNever(node, CoreText::tr("%1, because the child never gets that far").arg(what));
        }
    }

    void checkSocket(const Node& node, const QString& socket) {
        if (!m_sockets.contains(socket)) {
            const QString message = CoreText::tr("uses the socket \"%1\", which no frame has");
            add(aboutNode(warningOf(ProblemKind::MissingSocket, message.arg(socket)), node))
                .socket = socket;
            return;
        }
        for (const Clip* clip : m_shown) {
            checkSocketIn(*clip, socket);
        }
    }

    void checkSocketIn(const Clip& clip, const QString& socket) {
        if (m_checkedSockets.contains({clip.id, socket})) {
            return;
        }
        m_checkedSockets.insert({clip.id, socket});
        const auto lacks = [&](const Step& step) {
            const Frame* frame = m_frames.frame(step.frame);
            return frame && !findSocket(*frame, socket);
        };
        const auto first = std::ranges::find_if(clip.steps, lacks);
        if (first == clip.steps.end()) {
            return;
        }
        const QString message = CoreText::tr(
            "The socket \"%3\", which \"%4\" uses, is missing on %1 of the %2 steps of \"%5\".");
        Problem& problem = add(warningOf(ProblemKind::MissingSocket,
                                         message.arg(std::ranges::count_if(clip.steps, lacks))
                                             .arg(clip.steps.size())
                                             .arg(socket, m_animation->name, clip.name),
                                         clip.id));
        problem.step = static_cast<int>(first - clip.steps.begin());
        problem.frame = first->frame;
        problem.sheet = m_frames.entry(first->frame).sheet->id;
        problem.socket = socket;
    }

    /// Only what starts in one instant is multiplied by a Repeat; other passes may never overlap.
    Family familyOf(const Node& node, const QHash<Id, Family>& families) const {
        Family family = families.value(linkOf(node));
        if (std::holds_alternative<AttachNode>(node.data)) {
            ++family.generations;
            ++family.members;
        }
        for (const Node& child : node.children) {
            const Family part = familyOf(child, families);
            family.generations = std::max(family.generations, part.generations);
            family.members += part.members;
        }
        const auto* repeat = std::get_if<RepeatNode>(&node.data);
        if (repeat && m_timing.duration(node) == 0) {
            family.members *= std::max(repeat->count, 1);
        }
        return family;
    }

    void checkFamilies() {
        QHash<Id, Family> families;
        for (const auto& group : inLinkOrder(m_project)) {
            for (const Animation* animation : group) {
                const Family family = familyOf(animation->root, families);
                families.insert(animation->id, family);
                const bool tooDeep = family.generations > limits::kNesting;
                if (tooDeep || family.members > kMostDescendants) {
                    const QString message =
                        tooDeep
                            ? CoreText::tr("\"%2\" attaches more than %1 generations of children.")
                                  .arg(limits::kNesting)
                            : CoreText::tr("With its children's children, \"%2\" attaches more "
                                           "than %L1 sprites.")
                                  .arg(kMostDescendants);
                    add(errorOf(ProblemKind::Limit, message.arg(animation->name), animation->id));
                    return;
                }
            }
        }
    }

    const Project& m_project;
    const ArtLibrary& m_art;
    const FrameIndex m_frames;
    const Timing m_timing;
    QHash<Id, const Clip*> m_clips;
    QHash<Id, const Animation*> m_animations;
    QSet<QString> m_sockets;
    QSet<QString> m_names;
    QSet<std::pair<Id, QString>> m_checkedSockets;
    std::vector<Problem> m_problems;

    // Of the animation that is being checked.
    const Animation* m_animation = nullptr;
    std::vector<const Clip*> m_shown;
    std::vector<const Node*> m_socketUses;
};

} // namespace

std::vector<Problem> checkProject(const Project& project, const ArtLibrary& art) {
    try {
        requireWithinLimits(project);
    } catch (const Error& error) {
        return {errorOf(ProblemKind::Limit, error.message())};
    }
    std::vector<Problem> problems = Checker(project, art).run();
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    return problems;
}

} // namespace ks
