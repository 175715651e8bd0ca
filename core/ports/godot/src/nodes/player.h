#pragma once

#include "drawing/canvas.h"

namespace ks::godot {

/// A node that advances a world with the scene, draws it and plays its sounds.
class Player : public Instance {
public:
    static constexpr const char* kBase = "Node2D";

    explicit Player(GDExtensionObjectPtr object) : Instance(object), m_canvas(object) {}

    void notify(Notice notice) override;

protected:
    enum class Callback : std::uint8_t { Physics, Idle, Manual };

    static void bindPlayback(ClassBuilder& builder);
    /// Gives another player the same playback settings.
    void copyPlaybackTo(Player& other) const;

    /// Moves the world on, and reports what happened. A script's handler may free the node.
    virtual void step(ks_ticks ticks) = 0;
    virtual void draw() = 0;
    /// Has Godot call draw() later in this frame.
    void redraw();

    /// Reports it once if the world runs into a limit.
    void advanceWorld(LiveWorld& world, ks_ticks ticks);
    /// Plays the sounds of the last advance. `toNode` leads from the world's space to the node's.
    void playSounds(LiveWorld& world, const Transform2D& toNode) const;

    Canvas m_canvas;
    const bool m_isInEditor = isInEditor();

private:
    void advance(double seconds);
    void setCallback(Callback callback);
    void playSound(const Variant& stream, Vector2 place) const;

    Callback m_callback = Callback::Idle;
    double m_speed = 1;
    bool m_playsSounds = true;
    std::string m_bus = "Master";
    bool m_hasMetLimit = false;
};

/// Names a node in a message.
std::string titleOf(const Instance& node);

} // namespace ks::godot
