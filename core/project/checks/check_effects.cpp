#include "project/checks/check_effects.h"

#include "project/checks/piece_census.h"
#include "project/queries/cues.h"
#include "project/queries/links.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <cmath>

namespace ks {
namespace {

class EffectChecker {
public:
    EffectChecker(const Timeline& timeline, const QSet<QString>& sockets)
        : m_timeline(timeline), m_project(timeline.project()), m_sockets(sockets) {}

    std::vector<Problem> run() {
        bool emits = false;
        for (const auto& animation : m_project.animations) {
            forEachNode(animation->root, [&](const Node& node) {
                if (const auto* emitter = std::get_if<EmitNode>(&node.data)) {
                    checkEmit(*emitter, *animation, node.id);
                    emits = true;
                }
            });
        }
        if (!emits && m_project.cues.empty()) {
            return {};
        }
        const PieceCensus census(m_timeline);
        const QHash<QString, EventPlace> places = eventPlaces(m_project);
        QSet<QString> looping = census.loopingEvents();
        for (const Cue& cue : m_project.cues) {
            m_place = places.value(cue.event);
            checkCue(cue);
            checkSoundName(cue);
            if (looping.remove(cue.event)) {
                fail(Problem::Kind::Cycle,
                     CoreText::tr("The cue of the event \"%1\" makes a cycle: what it plays leads "
                                  "back to that event. Rename the event there, or play something "
                                  "else.")
                         .arg(cue.event));
            }
        }
        for (const Playable& playable : playablesOf(m_project, Playables::Linkable)) {
            m_place = {playable.id};
            checkPieces(playable, census.of(playable.id));
        }
        return std::move(m_problems);
    }

private:
    Problem& fail(Problem::Kind kind, const QString& message) {
        return m_problems.emplace_back(Problem{.kind = kind,
                                               .message = message,
                                               .subject = m_place.subject,
                                               .step = m_place.step,
                                               .node = m_place.node});
    }

    Problem& warn(Problem::Kind kind, const QString& message) {
        fail(kind, message).severity = Problem::Severity::Warning;
        return m_problems.back();
    }

    /// In the message, %1 is `user` and %2 the socket.
    void checkSocket(const QString& socket, const QString& user, const QString& message) {
        if (!socket.isEmpty() && !m_sockets.contains(socket)) {
            warn(Problem::Kind::MissingSocket, message.arg(user, socket)).socket = socket;
        }
    }

    void checkEmit(const EmitNode& emitter, const Animation& animation, Id node) {
        m_place = {.subject = animation.id, .node = node};
        if (emitter.plays.empty() && emitter.shows != PieceArt::Afterimage) {
            fail(Problem::Kind::BrokenLink,
                 CoreText::tr("In \"%1\", the Emit node has nothing to play.").arg(animation.name));
        }
        checkSocket(
            emitter.socket, animation.name,
            CoreText::tr("In \"%1\", the Emit node uses the socket \"%2\", which no frame has."));
    }

    void checkCue(const Cue& cue) {
        const Playable& played = m_timeline.playable(cue.plays);
        if (!played && cue.plays != kNoId) {
            const auto name = nameOfBrokenLink(m_project, cue.plays);
            fail(Problem::Kind::BrokenLink,
                 !name ? CoreText::tr("The cue of the event \"%1\" plays something that does not "
                                      "exist.")
                             .arg(cue.event)
                       : CoreText::tr("The cue of the event \"%1\" has nothing to play, because "
                                      "nothing is named \"%2\".")
                             .arg(cue.event, *name));
        } else if (played.character) {
            fail(Problem::Kind::BrokenLink,
                 CoreText::tr("The cue of the event \"%1\" plays the character \"%2\", but can "
                              "only play a clip or an animation.")
                     .arg(cue.event, played.name));
        } else if (played.animation && m_timeline.duration(played.id) == kEndless) {
            fail(Problem::Kind::Limit,
                 CoreText::tr("The cue of the event \"%1\" plays \"%2\", which never ends. Give "
                              "that animation an end, or play a clip.")
                     .arg(cue.event, played.name));
        }
        checkSocket(cue.socket, cue.event,
                    CoreText::tr(
                        "The cue of the event \"%1\" uses the socket \"%2\", which no frame has."));
    }

    void checkSoundName(const Cue& cue) {
        QStringList& paths = m_soundsByName[soundName(cue.sound)];
        if (paths.contains(cue.sound)) {
            return;
        }
        if (!paths.isEmpty()) {
            warn(Problem::Kind::Name,
                 CoreText::tr("The sounds %1 and %2 have the same file name, so a game cannot tell "
                              "them apart. Rename one of them.")
                     .arg(paths.front(), cue.sound));
        }
        paths << cue.sound;
    }

    /// Each is reported where it arises, and not again for all that plays that.
    void checkPieces(const Playable& playable, const PieceCensus::Count& count) {
        const double most = count.offspring.mostPieces;
        if (most > limits::kPieces && count.mostOfLinked <= limits::kPieces) {
            fail(Problem::Kind::Limit,
                 std::isinf(most)
                     ? CoreText::tr("The pieces of \"%1\" pile up for ever, because it repeats "
                                    "something whose pieces never end. Give the Emit node a life.")
                           .arg(playable.name)
                     : CoreText::tr("\"%1\" can have more than %Ln pieces alive at once. Throw off "
                                    "fewer, or give them a shorter life.",
                                    nullptr, limits::kPieces)
                           .arg(playable.name));
        }
        // Children alone are the concern of the other checks.
        if (count.generations > limits::kGenerations &&
            m_timeline.root(playable.id).generations <= limits::kGenerations &&
            !std::exchange(m_foundTooDeep, true)) {
            fail(Problem::Kind::Limit,
                 CoreText::tr("\"%1\" leads to more than %n generations of pieces and children.",
                              nullptr, limits::kGenerations)
                     .arg(playable.name));
        }
    }

    const Timeline& m_timeline;
    const Project& m_project;
    const QSet<QString>& m_sockets;
    std::vector<Problem> m_problems;
    QHash<QString, QStringList> m_soundsByName;
    bool m_foundTooDeep = false;
    /// Where the next problem is.
    EventPlace m_place;
};

} // namespace

std::vector<Problem> checkEffects(const Timeline& timeline, const QSet<QString>& sockets) {
    return EffectChecker(timeline, sockets).run();
}

} // namespace ks
