#pragma once

#include "objects/live_world.h"

namespace ks::godot {

/// One sprite of a world, for scripts.
class Actor : public Instance {
public:
    static constexpr const char* kName = "KinespriteActor";
    static constexpr const char* kBase = "RefCounted";
    static void bind(ClassBuilder& builder);

    /// Null for KS_NO_ACTOR.
    static Ref<Actor> of(const std::shared_ptr<LiveWorld>& world, ks_actor handle);
    static Array arrayOf(const std::shared_ptr<LiveWorld>& world,
                         std::span<const ks_actor> handles);

    using Instance::Instance;
    ~Actor() override;

    kinesprite::Actor runtime() const;
    const std::shared_ptr<LiveWorld>& world() const { return m_world; }

    ks_play lastPlay = 0;

private:
    std::shared_ptr<LiveWorld> m_world;
    ks_actor m_handle = KS_NO_ACTOR;
};

/// The methods that only ask.
void bindActorQuestions(ClassBuilder& builder);

} // namespace ks::godot
