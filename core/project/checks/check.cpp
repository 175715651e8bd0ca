#include "project/checks/check.h"

#include "project/checks/check_characters.h"
#include "project/checks/check_effects.h"
#include "project/checks/check_skins.h"
#include "project/checks/check_traps.h"
#include "project/checks/kind_title.h"
#include "project/queries/link_order.h"
#include "project/queries/lookup.h"
#include "project/queries/step_frames.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "project/time/timeline.h"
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

constexpr int kMostDescendants = 100'000;

class Checker {
public:
    Checker(const Project& project, const ArtLibrary& art)
        : m_project(project), m_art(art), m_frames(project), m_timeline(project) {
        const QStringList sockets = socketNames(project);
        m_sockets = {sockets.begin(), sockets.end()};
    }

    std::vector<Problem> run() {
        for (const auto& sheet : m_project.sheets) {
            checkSheet(*sheet);
        }
        for (const Playable& playable : playablesOf(m_project)) {
            checkName(playable);
            checkPlayable(playable);
        }
        checkFamilies();
        std::ranges::move(checkSkins(m_project, m_art), std::back_inserter(m_problems));
        std::ranges::move(checkEffects(m_timeline, m_sockets), std::back_inserter(m_problems));
        std::ranges::move(checkTraps(m_timeline), std::back_inserter(m_problems));
        std::ranges::move(checkCharacters(m_timeline), std::back_inserter(m_problems));
        return std::move(m_problems);
    }

private:
    Problem& add(Problem problem) { return m_problems.emplace_back(std::move(problem)); }

    void checkName(const Playable& playable) {
        if (playable.name.isEmpty()) {
            add(errorOf(ProblemKind::Name,
                        playable.character ? CoreText::tr("A character has no name.")
                                           : CoreText::tr("A clip or animation has no name."),
                        playable.id));
        } else if (m_names.contains(playable.name)) {
            const QString message = playable.character
                                        ? CoreText::tr("The character \"%1\" has the name of a "
                                                       "clip, an animation or another character.")
                                        : CoreText::tr("Two clips or animations are named \"%1\".");
            add(errorOf(ProblemKind::Name, message.arg(playable.name), playable.id));
        }
        m_names.insert(playable.name);
    }

    void checkPlayable(const Playable& playable) {
        switch (playable.kind) {
        case PlayableKind::Clip:
            return checkClip(*playable.clip);
        case PlayableKind::Animation:
            return checkAnimation(*playable.animation);
        case PlayableKind::Character:
        case PlayableKind::Nothing:
            return;
        }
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
                CoreText::tr("%Ln frames of sheet \"%1\" are missing from its art.", nullptr,
                             static_cast<int>(count));
            addMissing(message.arg(sheet.name), kNoId);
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

    void checkClip(const Clip& clip) {
        if (clip.steps.empty()) {
            add(warningOf(ProblemKind::NeverRuns,
                          CoreText::tr("Clip \"%1\" has no frames.").arg(clip.name), clip.id));
        }
        const auto isBroken = [this](Id frame) { return !m_frames.frame(frame); };
        for (int step = 0; step < std::ssize(clip.steps); ++step) {
            if (const auto broken = findFrameOf(clip.steps[step], isBroken)) {
                const QString name = nameOfBrokenLink(m_project, *broken).value_or(QString());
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
        if (!m_timeline.fitsLimits(animation.id)) {
            add(errorOf(ProblemKind::Limit,
                        CoreText::tr("With the animations that it uses, \"%2\" has more than %Ln "
                                     "nodes or is nested more than %1 deep.",
                                     nullptr, limits::kExpandedNodes)
                            .arg(limits::kNesting)
                            .arg(animation.name),
                        animation.id));
            return;
        }
        forEachNode(animation.root, [&](const Node& node) { checkLinks(node); });
        m_shown.clear();
        m_socketUses.clear();
        checkRuns();
        for (const Node* node : m_socketUses) {
            checkSocket(*node, std::get<AttachNode>(node->data).socket);
        }
    }

    /// In the problem's message, %1 is the animation, %2 the kind of node and %3 any `name`.
    Problem& addAbout(const Node& node, Problem problem, const QString& name = {}) {
        const QString kind = kindTitle(node.data);
        problem.message = name.isEmpty() ? problem.message.arg(m_animation->name, kind)
                                         : problem.message.arg(m_animation->name, kind, name);
        problem.subject = m_animation->id;
        problem.node = node.id;
        return add(std::move(problem));
    }

    void checkLinks(const Node& node) {
        for (const NodeLink& link : linksOf(node.data)) {
            const Playable& target = m_timeline.playable(link.id);
            if (!isAmong(target.kind, link.accepts)) {
                const QString name = nameOfBrokenLink(m_project, link.id).value_or(QString());
                const QString message =
                    name.isEmpty() ? CoreText::tr("In \"%1\", the %2 node has nothing to play.")
                                   : CoreText::tr("In \"%1\", the %2 node has nothing to play, "
                                                  "because nothing is named \"%3\".");
                addAbout(node, errorOf(ProblemKind::BrokenLink, message), name);
            } else if (m_timeline.resolved(node).isInCycle) {
                const QString message =
                    CoreText::tr("In \"%1\", the %2 node makes a cycle: \"%3\" leads back to it.");
                addAbout(node, errorOf(ProblemKind::Cycle, message), target.name);
            }
        }
    }

    void warnNever(const Node& node, const QString& message) {
        addAbout(node, warningOf(ProblemKind::NeverRuns, message));
    }

    void checkRuns() {
        QSet<Id> idle;
        for (const NodeRun& run : m_timeline.runs(m_animation->id)) {
            if (run.muted) {
                continue;
            }
            if (run.starts()) {
                checkRunning(*run.node);
                continue;
            }
            idle.insert(run.node->id);
            if (!idle.contains(run.parent)) {
                warnNever(*run.node, run.start == kEndless
                                         ? CoreText::tr("In \"%1\", the %2 node never runs, "
                                                        "because it follows one that never ends.")
                                         : CoreText::tr("In \"%1\", the %2 node never runs, "
                                                        "because it is cut off before it starts."));
            }
        }
    }

    void checkRunning(const Node& node) {
        const ResolvedNode& resolved = m_timeline.resolved(node);
        if (const auto* attach = std::get_if<AttachNode>(&node.data)) {
            if (isNeverReached(attach->release, resolved.plays)) {
                warnNever(node, CoreText::tr("In \"%1\", the %2 node never releases its child, "
                                             "because the child never gets that far."));
            }
            if (isNeverReached(attach->removeParent, resolved.plays)) {
                warnNever(node, CoreText::tr("In \"%1\", the %2 node never removes the parent, "
                                             "because the child never gets that far."));
            }
            if (!attach->socket.isEmpty()) {
                m_socketUses.push_back(&node);
            }
        } else if (const Clip* clip = m_timeline.leadingClip(resolved.plays)) {
            m_shown.push_back(clip);
        } else if (resolved.rule.passes == 0 && resolved.duration == 0) {
            warnNever(
                node,
                CoreText::tr(
                    "In \"%1\", the %2 node runs only once, because what it repeats lasts 0."));
        }
    }

    bool isNeverReached(const std::optional<Marker>& marker, Id child) const {
        if (!marker || child == kNoId) {
            return false;
        }
        const Ticks time = m_timeline.markerTime(child, *marker);
        return time == kEndless || time > m_timeline.duration(child);
    }

    void checkSocket(const Node& node, const QString& socket) {
        if (!m_sockets.contains(socket)) {
            const QString message =
                CoreText::tr("In \"%1\", the %2 node uses the socket \"%3\", which no frame has.");
            addAbout(node, warningOf(ProblemKind::MissingSocket, message), socket).socket = socket;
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
        const auto isBare = [&](Id id) {
            const Frame* frame = m_frames.frame(id);
            return frame && !findSocket(*frame, socket);
        };
        const auto lacks = [&](const Step& step) { return findFrameOf(step, isBare).has_value(); };
        const auto first = std::ranges::find_if(clip.steps, lacks);
        if (first == clip.steps.end()) {
            return;
        }
        const QString message = CoreText::tr(
            "The socket \"%2\", which \"%3\" uses, is missing on %1 of the %n steps of \"%4\".",
            nullptr, static_cast<int>(clip.steps.size()));
        Problem& problem = add(warningOf(ProblemKind::MissingSocket,
                                         message.arg(std::ranges::count_if(clip.steps, lacks))
                                             .arg(socket, m_animation->name, clip.name),
                                         clip.id));
        problem.step = static_cast<int>(first - clip.steps.begin());
        problem.frame = *findFrameOf(*first, isBare);
        problem.sheet = m_frames.entry(problem.frame).sheet->id;
        problem.socket = socket;
    }

    void checkFamilies() {
        for (const auto& group : inLinkOrder(m_project)) {
            for (const Animation* animation : group) {
                const ResolvedNode& family = m_timeline.root(animation->id);
                const bool tooDeep = family.generations > limits::kGenerations;
                if (tooDeep || family.descendants > kMostDescendants) {
                    const QString message =
                        tooDeep
                            ? CoreText::tr("\"%1\" attaches more than %n generations of children.",
                                           nullptr, limits::kGenerations)
                            : CoreText::tr("With its children's children, \"%1\" attaches more "
                                           "than %Ln sprites.",
                                           nullptr, kMostDescendants);
                    add(errorOf(ProblemKind::Limit, message.arg(animation->name), animation->id));
                    return;
                }
            }
        }
    }

    const Project& m_project;
    const ArtLibrary& m_art;
    const FrameIndex m_frames;
    const Timeline m_timeline;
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
