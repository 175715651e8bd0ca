#pragma once

#include "nodes/anchor.h"
#include "objects/live_world.h"

namespace ks::godot {

/// What a sprite's properties say about its actor. They outlast the actor and the pack.
struct Costume {
    void putOn(kinesprite::Actor actor) const;
    /// All but the skins and inputs, which are looked up by name.
    void applySettings(kinesprite::Actor actor) const;

    bool flipsH = false, flipsV = false;
    Vector2 origin;
    float facing = 0;
    bool survives = false;
    /// By slot.
    std::map<std::string, std::string> skins;
    std::map<std::string, double> inputs;
};

/// A sprite's own world, with the one actor that the node stands for. A world for each node lets
/// each be paused, slowed and advanced alone, with its pieces.
class Performer {
public:
    explicit Performer(bool snaps);

    const std::shared_ptr<LiveWorld>& world() const { return m_world; }
    /// It does not exist before enter(), or once an animation has removed it.
    kinesprite::Actor actor() const { return m_world->runtime().actor(m_actor); }
    /// Makes a new actor, in place of any other.
    void enter(const Costume& costume, std::uint32_t seed);
    /// Removes the actor and its holder. Its released children and pieces stay.
    void leave();
    void setSnaps(bool snaps);

    /// Whether any released child or piece is about.
    bool isAnythingLoose() const { return m_hasLooseActors || m_hasPieces; }
    /// Call it after each advance.
    void findPieces() { m_hasPieces = m_world->runtime().pieceCount() > 0; }
    /// Call it when an actor may have been released or removed.
    void findLooseActors();
    /// Brings the world into line with the node's global transform.
    void follow(const Transform2D& node);
    void measureVelocity(Vector2 nodeOrigin, double seconds);
    void forgetVelocity() { m_anchor.forgetVelocity(); }
    const Transform2D& toNode() const { return m_anchor.toNode(); }

    /// In the node's space, with whether it is behind. The actor's own come before its children's.
    std::optional<std::pair<Transform2D, bool>> socket(const std::string& name) const;
    /// The corners, in the node's space, of those of all actors. An empty name means any.
    std::vector<std::array<Vector2, 4>> hitboxes(const std::string& name) const;

    Dictionary save() const;
    Error restore(const Dictionary& saved);

private:
    kinesprite::Actor holder() const { return m_world->runtime().actor(m_holder); }

    std::shared_ptr<LiveWorld> m_world = std::make_shared<LiveWorld>();
    ks_actor m_holder = KS_NO_ACTOR;
    ks_actor m_actor = KS_NO_ACTOR;
    Anchor m_anchor;
    bool m_hasLooseActors = false;
    bool m_hasPieces = false;
};

} // namespace ks::godot
