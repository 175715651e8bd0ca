#pragma once

#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/worlds/packs.h"

#include <gmock/gmock.h>

#include <cmath>
#include <list>

namespace ks::test {

using testing::ElementsAre;
using testing::IsEmpty;

inline constexpr Ticks ms(std::int64_t count) {
    return milliseconds(count);
}

/// Matches anything with an x and a y.
MATCHER_P2(IsAt, x, y, "") {
    *result_listener << "is at " << arg.x << ", " << arg.y;
    return std::abs(arg.x - x) < 0.01 && std::abs(arg.y - y) < 0.01;
}

inline PathNode line(double x, double y, double speed) {
    return {.waypoints = {{{0, 0}}, {{x, y}}}, .speed = speed};
}

/// A test that writes `project`, and then plays its exported pack through the public API.
class GameTest : public testing::Test {
protected:
    /// Exports the project on first use.
    kinesprite::World& world() {
        if (!m_world) {
            m_world.emplace(packOf(project), settings);
        }
        return *m_world;
    }

    kinesprite::Actor spawn(const char* name, float x = 0, float y = 0) {
        return world().spawn(name, x, y);
    }

    /// Adds the tree as a new animation, beside a clip so that it shows, and returns its name.
    const char* animate(Node tree) {
        const QString name = QStringLiteral("tree%1").arg(m_names.size());
        const Id body = addFlipbook(project, name + "-body", 1);
        addTree(project, name, node(CompositeNode{}, {node(ClipNode{body}), std::move(tree)}));
        return m_names.emplace_back(name.toStdString()).c_str();
    }

    /// Returns the events as "name@milliseconds".
    std::vector<std::string> advance(Ticks step) {
        EXPECT_EQ(world().advance(step), KS_OK);
        std::vector<std::string> events;
        for (const ks_event& event : world().events()) {
            events.push_back(event.name + ('@' + std::to_string(event.time / ms(1))));
        }
        return events;
    }

    /// The state of an actor after playing on to `time`.
    ks_actor_state stateAt(const kinesprite::Actor& actor, Ticks time) {
        advance(time - world().time());
        return actor.state().value();
    }

    Frame& frameOf(Id clip, std::size_t step) {
        return editFrame(project, findClip(project, clip)->steps[step].frame);
    }

    Project project;
    ks_world_settings settings = KS_WORLD_SETTINGS_INIT;

private:
    std::list<std::string> m_names;
    std::optional<kinesprite::World> m_world;
};

} // namespace ks::test
