#pragma once

#include "nodes/follower.h"

namespace ks::godot {

class Socket : public Follower {
public:
    static constexpr const char* kName = "KinespriteSocket";
    static constexpr const char* kBase = "Node2D";
    static void bind(ClassBuilder& builder);

    using Follower::Follower;

    void follow(const Performer& performer) override;
    void adjust(Field& property) override;

private:
    bool m_hasFollowed = false;
    std::optional<std::pair<Transform2D, bool>> m_place;
};

} // namespace ks::godot
