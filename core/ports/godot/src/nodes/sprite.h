#pragma once

#include "nodes/follower.h"
#include "nodes/last_place.h"
#include "nodes/performer.h"
#include "nodes/player.h"
#include "nodes/waits.h"

namespace ks::godot {

/// Plays one actor as an ordinary Node2D. sprite.cpp runs it, sprite_playing.cpp has the methods
/// that start and stop plays, and sprite_properties.cpp has what the inspector shows.
class Sprite : public Player {
public:
    static constexpr const char* kName = "KinespriteSprite";
    static void bind(ClassBuilder& builder);

    using Player::Player;

    void addFollower(Follower& follower) { m_followers.push_back(&follower); }
    void removeFollower(Follower& follower) { std::erase(m_followers, &follower); }

    void notify(Notice notice) override;
    std::vector<Field> ownProperties() override;
    bool setOwn(const std::string& name, const Variant& value) override;
    bool getOwn(const std::string& name, Variant& value) override;
    void adjust(Field& property) override;

private:
    enum class Motion : std::uint8_t { Adds, MovesNode, Reported };
    /// A signal's name, and then its arguments.
    using Report = std::vector<Variant>;

    static void bindPlaying(ClassBuilder& builder);
    static void bindProperties(ClassBuilder& builder);

    /// Null without a pack. The world is made only when it is first needed, because a scene sets
    /// its properties one by one.
    Performer* performer();
    void enter();
    void takeUpPack();
    Transform2D globalTransform() const;

    void step(ks_ticks ticks) override;
    void replayInEditor(ks_ticks ticks);
    std::vector<Report> readEvents();
    void readState(std::vector<Report>& reports);
    void draw() override;
    /// Calls `use(view, hasChanged)`. The view lasts only as long as that call.
    template <class Use>
    void useView(Use use);
    void showChanges();
    void leaveRemains();

    /// Returns what a script can await.
    Variant start(const std::string& name, int layer, ks_entry entry, double from);
    Variant play(const std::string& name, int layer);
    void stop(int layer);
    void fire(const std::string& trigger);
    Dictionary saveState();
    Error restoreState(const Dictionary& saved);
    void reportUnknown(const char* kind, const std::string& name) const;

    void setPack(const Ref<Pack>& pack);
    void setAnimation(const std::string& name);
    void setInput(const std::string& input, double value);
    void setSkin(const std::string& slot, const std::string& skin);
    void wear(const std::string& skin);
    void applyCostume();
    Strings warnings() const;

    Ref<Pack> m_pack;
    std::string m_animation;
    Costume m_costume;
    Motion m_motion = Motion::Adds;
    std::int64_t m_seed = -1;
    bool m_snaps = false;

    std::optional<Performer> m_performer;
    /// The edition of the world's packs that it has taken up.
    std::uint32_t m_edition = 0;
    std::uint32_t m_entrances = 0;
    Waits m_waits;
    std::vector<Follower*> m_followers;
    /// Whether anything that it plays has motion or states to read after each advance.
    bool m_readsState = false;
    std::string m_state;
    Vector2 m_untakenMotion;
    ks_ticks m_idleInEditor = 0;

    /// Of the last view.
    std::size_t m_fingerprint = 0;
    bool m_drawsAlone = false;
    bool m_hearsOfMoves = false;
    std::unique_ptr<LastPlace> m_lastPlace;
};

} // namespace ks::godot
