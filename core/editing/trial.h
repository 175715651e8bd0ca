#pragma once

#include "editing/recorded_moves.h"
#include "editing/stance.h"

#include <QPoint>

#include <map>
#include <optional>

namespace ks {

/// A stand-in for a game. It turns held keys into a character's moves, and records them.
class Trial {
public:
    enum class View : std::uint8_t { SideOn, TopDown };

    /// The game acts at whole multiples of this, so its moves are the same however time is cut.
    static constexpr Ticks kStep = kTicksPerSecond / 60;

    /// Whose moves these are. Another character starts afresh.
    Id character() const { return m_character; }
    void follow(Id character, const Stance& stance, bool jumpsTwice);
    const Stance& stance() const { return m_stance; }
    const RecordedMoves& moves() const { return m_moves; }

    /// Until one is chosen, a character that can face more than two ways is seen from above.
    View view() const;
    void setView(View view) { m_view = view; }
    /// In pixels a second. Going slowly halves it.
    double speed() const { return m_speed; }
    void setSpeed(double speed) { m_speed = speed; }
    /// In pixels. Until one is chosen, it suits the size of the art.
    double jumpHeight() const;
    void setJumpHeight(double height) { m_jumpHeight = height; }
    /// The inputs that the movement sets in this view.
    QStringList drivenInputs() const;

    // The controls take effect at the next step.

    /// Each part of `way` is -1, 0 or 1.
    void steer(QPoint way, bool slowly);
    void jump() { m_wantsJump = true; }
    void fire(const QString& trigger);
    void setInput(const QString& input, double value);
    void face(double degrees);
    /// What an input is at that time, or is about to become.
    double input(const QString& name, Ticks time) const;

    /// Tells where the character is at the end of the moves. A state may have moved it too.
    void notePlace(QPointF place);
    /// Plays the game from the end of the moves up to that time. Returns whether old moves have
    /// been folded away.
    bool runTo(Ticks time);
    void forgetAfter(Ticks time);
    void restart();

    /// Where the playhead was when something else was opened.
    Ticks leftAt() const { return m_leftAt; }
    void setLeftAt(Ticks time) { m_leftAt = time; }

private:
    using Kind = ScriptedCall::Kind;

    /// Where the moves alone put it at a time after the last one.
    QPointF placeAt(Ticks time);
    void step(Ticks time);
    /// Returns the speed downwards for the next step.
    double fall(Ticks time, QPointF& position);
    /// Records a call, unless the last of its kind had that value.
    void change(Ticks time, Kind kind, const std::string& name, double value);

    Id m_character = kNoId;
    Stance m_stance;
    bool m_jumpsTwice = false;
    std::optional<View> m_view;
    double m_speed = 140;
    std::optional<double> m_jumpHeight;
    Ticks m_leftAt = 0;

    QPoint m_way;
    bool m_slowly = false;
    bool m_wantsJump = false;
    std::vector<ScriptedCall> m_waiting;

    /// How far its states have moved it since the last Move.
    QPointF m_drift;
    RecordedMoves m_moves;
    /// The last of the moves' calls of each kind and name.
    std::map<std::pair<Kind, std::string>, ScriptedCall> m_latest;
};

} // namespace ks
