#include "editing/trial.h"

#include "project/queries/character_signals.h"

#include <QLineF>

#include <cmath>
#include <utility>

namespace ks {
namespace {

constexpr double kSecondsToApex = 0.35;
constexpr double kJumpInHeights = 1.5;
constexpr double kLowestJump = 16;
/// Less than this is the runtime's rounding.
constexpr double kSmallestDrift = 0.25;

} // namespace

void Trial::follow(Id character, const Stance& stance, bool jumpsTwice) {
    if (character != m_character) {
        *this = {};
    }
    m_character = character;
    m_stance = stance;
    m_jumpsTwice = jumpsTwice;
}

Trial::View Trial::view() const {
    return m_view.value_or(m_stance.facings > 2 ? View::TopDown : View::SideOn);
}

double Trial::jumpHeight() const {
    return m_jumpHeight.value_or(
        std::max(kLowestJump, std::round(m_stance.box.height() * kJumpInHeights)));
}

QStringList Trial::drivenInputs() const {
    QStringList inputs{movement::kSpeed, movement::kVelocityX, movement::kVelocityY};
    if (view() == View::SideOn) {
        inputs << movement::kAirborne << movement::kJumps;
    }
    return inputs;
}

void Trial::steer(QPoint way, bool slowly) {
    m_way = way;
    m_slowly = slowly;
}

void Trial::fire(const QString& trigger) {
    m_waiting.push_back({.kind = Kind::Fire, .name = trigger.toStdString()});
}

void Trial::setInput(const QString& input, double value) {
    m_waiting.push_back({.kind = Kind::SetInput, .name = input.toStdString(), .value = value});
}

void Trial::face(double degrees) {
    m_waiting.push_back({.kind = Kind::Face, .value = degrees});
}

double Trial::input(const QString& name, Ticks time) const {
    const std::string wanted = name.toStdString();
    const ScriptedCall* last = m_moves.lastCall(Kind::SetInput, wanted, time);
    for (const ScriptedCall& call : m_waiting) {
        last = call.kind == Kind::SetInput && call.name == wanted ? &call : last;
    }
    return last ? last->value : 0;
}

QPointF Trial::placeAt(Ticks time) {
    const ScriptedCall& move = m_latest[{Kind::Move, {}}];
    return move.position + move.velocity * toSeconds(time - move.time);
}

void Trial::notePlace(QPointF place) {
    m_drift = place - placeAt(m_moves.end());
    // From the side, the floor decides the height.
    m_drift.setY(view() == View::SideOn ? 0 : m_drift.y());
    m_drift = m_drift.manhattanLength() < kSmallestDrift ? QPointF() : m_drift;
}

bool Trial::runTo(Ticks time) {
    for (Ticks next = (m_moves.end() / kStep + 1) * kStep; next <= time; next += kStep) {
        step(next);
    }
    m_moves.extendTo(time);
    return m_moves.foldOldCalls();
}

void Trial::forgetAfter(Ticks time) {
    m_moves.forgetAfter(time);
    m_latest.clear();
    for (const ScriptedCall& call : m_moves.calls()) {
        m_latest[{call.kind, call.name}] = call;
    }
}

void Trial::restart() {
    m_moves = {};
    m_latest.clear();
    m_waiting.clear();
    m_wantsJump = false;
}

void Trial::step(Ticks time) {
    const bool isSideOn = view() == View::SideOn;
    ScriptedCall& move = m_latest[{Kind::Move, {}}];
    QPointF position = placeAt(time);
    const QPoint way = isSideOn ? QPoint(m_way.x(), 0) : m_way;
    const double speed = way.isNull() ? 0 : m_slowly ? m_speed / 2 : m_speed;
    QPointF velocity = way.isNull() ? QPointF() : QPointF(way) * speed / QLineF({}, way).length();
    if (isSideOn) {
        velocity.setY(fall(time, position));
    }
    m_wantsJump = false;
    if (velocity != move.velocity) {
        position += std::exchange(m_drift, {});
        move = {.time = time, .kind = Kind::Move, .position = position, .velocity = velocity};
        m_moves.add(move);
    }
    change(time, Kind::SetInput, movement::kSpeed, speed);
    change(time, Kind::SetInput, movement::kVelocityX, velocity.x());
    change(time, Kind::SetInput, movement::kVelocityY, velocity.y());
    if (!way.isNull()) {
        change(time, Kind::Face, {}, QLineF({}, QPointF(way.x(), -way.y())).angle());
    }
    if (way.x() != 0) {
        change(time, Kind::Flip, {}, way.x() < 0 ? 1 : 0);
    }
    for (ScriptedCall& call : std::exchange(m_waiting, {})) {
        call.time = time;
        call.kind == Kind::Fire ? m_moves.add(call)
                                : change(time, call.kind, call.name, call.value);
    }
}

double Trial::fall(Ticks time, QPointF& position) {
    const double takeOff = 2 * jumpHeight() / kSecondsToApex;
    double jumps = m_latest[{Kind::SetInput, movement::kJumps}].value;
    double down = m_latest[{Kind::Move, {}}].velocity.y();
    if (jumps > 0 && position.y() >= 0 && down >= 0) {
        jumps = 0;
        m_moves.add({time, Kind::Fire, movement::kLand});
    }
    if (jumps == 0) {
        position.setY(0);
        down = 0;
    }
    if (m_wantsJump && jumps < (m_jumpsTwice ? 2 : 1)) {
        ++jumps;
        down = -takeOff;
        m_moves.add({time, Kind::Fire, movement::kJump});
    }
    if (jumps > 0) {
        down += takeOff / kSecondsToApex * toSeconds(kStep);
        // The last step ends on the floor, and not below it. The excess makes sure that it gets
        // there.
        down = std::min(down, -position.y() / toSeconds(kStep) + 1e-6);
    }
    change(time, Kind::SetInput, movement::kJumps, jumps);
    change(time, Kind::SetInput, movement::kAirborne, jumps > 0 ? 1 : 0);
    return down;
}

void Trial::change(Ticks time, Kind kind, const std::string& name, double value) {
    const auto [latest, isFirst] = m_latest.try_emplace({kind, name});
    // An input starts at 0, but the preview may start flipped or turned.
    if (latest->second.value != value || (isFirst && kind != Kind::SetInput)) {
        latest->second = {time, kind, name, value};
        m_moves.add(latest->second);
    }
}

} // namespace ks
