#include "project/checks/check_traps.h"

#include "project/checks/drift.h"
#include "project/support/text.h"
#include "project/time/timeline.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace ks {
namespace {

bool isCutInEachPass(const NodeRun& run) {
    return run.repeatsEvery > 0 && run.cutOff < run.end() && !keepsResult(run.node->data);
}

class TrapChecker {
public:
    explicit TrapChecker(const Timeline& timeline) : m_timeline(timeline), m_drifts(timeline) {}

    std::vector<Problem> run() {
        for (const auto& animation : m_timeline.project().animations) {
            if (!m_timeline.fitsLimits(animation->id)) {
                continue;
            }
            const std::vector<NodeRun>& runs = m_timeline.runs(animation->id);
            // A game sets a scene up once, so only what the scene itself stops can pile up.
            const bool isScene = m_timeline.previewedClip(animation->id) == nullptr &&
                                 std::ranges::count_if(runs, [](const NodeRun& run) {
                                     return std::holds_alternative<AttachNode>(run.node->data);
                                 }) > 1;
            for (const NodeRun& run : runs) {
                if (!run.muted && run.starts()) {
                    if (!isScene || isCutInEachPass(run)) {
                        checkChild(*animation, run);
                    }
                    checkRepeat(*animation, *run.node);
                }
            }
        }
        return std::move(m_problems);
    }

private:
    void warn(const Animation& animation, const Node& node, const QString& message) {
        m_problems.push_back({.severity = Problem::Severity::Warning,
                              .kind = Problem::Kind::Trap,
                              .message = message,
                              .subject = animation.id,
                              .node = node.id});
    }

    void checkChild(const Animation& animation, const NodeRun& run) {
        const auto* attach = std::get_if<AttachNode>(&run.node->data);
        // A marker says that the child is meant to fly on until the game removes it, as a bullet.
        if (!attach || attach->orphan != OrphanRule::Release || attach->release ||
            attach->removeParent || m_timeline.duration(animation.id) != kEndless) {
            return;
        }
        const Id child = m_timeline.resolved(*run.node).plays;
        if (m_timeline.duration(child) != kEndless || !m_timeline.fitsLimits(child) ||
            isRemovedByItsChild(child)) {
            return;
        }
        warn(animation, *run.node,
             CoreText::tr("In \"%1\", the child \"%2\" never ends, and is released each time that "
                          "its Attach node stops, so copies of it pile up. Set \"If parent goes\" "
                          "to \"Goes too\", or give the child an end.")
                 .arg(animation.name, m_timeline.playable(child).name));
    }

    /// As a plane that flies for ever is by its explosion.
    bool isRemovedByItsChild(Id playable) {
        if (const auto known = m_removed.find(playable); known != m_removed.end()) {
            return known->second;
        }
        return m_removed[playable] =
                   std::ranges::any_of(m_timeline.runs(playable), [this](const NodeRun& run) {
                       const auto* attach = std::get_if<AttachNode>(&run.node->data);
                       return !run.muted && run.starts() &&
                              ((attach && attach->removeParent) ||
                               (std::holds_alternative<UseNode>(run.node->data) &&
                                isRemovedByItsChild(m_timeline.resolved(*run.node).plays)));
                   });
    }

    void checkRepeat(const Animation& animation, const Node& node) {
        const Drift drift = m_drifts.of(node);
        if (!drift.position.isNull()) {
            warn(animation, node,
                 CoreText::tr("In \"%1\", the Repeat node swings to and fro, but each pass ends "
                              "%2 px from where it began, so the sprite drifts away. Tick "
                              "\"Restart each pass\", or end the motion at 0, 0.")
                     .arg(animation.name,
                          QString::number(QLineF({}, drift.position).length(), 'g', 3)));
        } else if (drift.rotation != 0) {
            warn(animation, node,
                 CoreText::tr("In \"%1\", the Repeat node rocks to and fro, but each pass ends "
                              "%2\u00b0 from where it began, so the sprite keeps turning. Tick "
                              "\"Restart each pass\", or end the rotation at 0.")
                     .arg(animation.name, QString::number(std::abs(drift.rotation), 'g', 3)));
        }
    }

    const Timeline& m_timeline;
    DriftFinder m_drifts;
    std::unordered_map<Id, bool> m_removed;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> checkTraps(const Timeline& timeline) {
    return TrapChecker(timeline).run();
}

} // namespace ks
