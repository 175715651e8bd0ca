#include "project/edits/clip_roles.h"

#include "project/queries/folders.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace ks {
namespace {

struct RoleWords {
    ClipRole role;
    const char* name;
    const char* words;
};

constexpr std::array<RoleWords, 15> kRoleWords{{
    {ClipRole::Die, "die", "die dies dying death dead defeat defeated killed"},
    {ClipRole::Hit, "hit", "hit hurt damage damaged pain takehit gethit"},
    {ClipRole::Attack, "attack",
     "attack attacks attacking atk slash slashing swing thrust stab punch kick strike melee"},
    {ClipRole::Shoot, "shoot", "shoot shooting shot firing"},
    {ClipRole::Wall, "wall", "wall walljump wallslide"},
    {ClipRole::Climb, "climb", "climb climbing ladder"},
    {ClipRole::Swim, "swim", "swim swimming"},
    {ClipRole::DoubleJump, "double jump", "doublejump airjump"},
    {ClipRole::Jump, "jump", "jump jumps jumping leap rise air midair airborne"},
    {ClipRole::Fall, "fall", "fall falls falling"},
    {ClipRole::Crouch, "crouch", "crouch crouching duck ducking"},
    {ClipRole::Run, "run", "run runs running sprint sprinting jog"},
    {ClipRole::Walk, "walk", "walk walks walking walkcycle move moving fly flying"},
    {ClipRole::Idle, "idle", "idle idling stand standing rest breathe breathing"},
    {ClipRole::Land, "land", "land lands landing"},
}};

/// "HeroDoubleJump2" and "hero_double-jump 2" both give hero, double and jump.
QStringList wordsOfName(const QString& name) {
    static const QRegularExpression gaps(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = leafOf(name).split(gaps, Qt::SkipEmptyParts);
    for (QString& word : words) {
        word = word.toLower();
    }
    return words;
}

/// From the highest rank down.
std::vector<ClipRole> rolesAmong(const QStringList& words) {
    std::vector<ClipRole> roles;
    for (const RoleWords& entry : kRoleWords) {
        const QStringList known = QString(entry.words).split(' ');
        if (std::ranges::any_of(words, [&](const QString& word) { return known.contains(word); })) {
            roles.push_back(entry.role);
        }
    }
    if (words.contains("double")) {
        std::ranges::replace(roles, ClipRole::Jump, ClipRole::DoubleJump);
    }
    // "Jump Fall", "Jump Down" and "Jump Land" are the later parts of a jump.
    if (std::ranges::count(roles, ClipRole::Land) > 0) {
        std::erase_if(
            roles, [](ClipRole role) { return role == ClipRole::Jump || role == ClipRole::Fall; });
    } else if (std::ranges::count(roles, ClipRole::Fall) > 0 || words.contains("down")) {
        std::ranges::replace(roles, ClipRole::Jump, ClipRole::Fall);
    }
    return roles;
}

ClipRole firstRoleAmong(const QStringList& words) {
    const std::vector<ClipRole> roles = rolesAmong(words);
    return roles.empty() ? ClipRole::Unknown : roles.front();
}

ClipMeaning meaningOfWords(const QStringList& words) {
    ClipMeaning meaning{.wordCount = words.size()};
    const std::vector<ClipRole> roles = rolesAmong(words);
    if (roles.empty()) {
        return meaning;
    }
    if (const qsizetype to = words.indexOf("to"); to >= 0) {
        meaning.from = firstRoleAmong(words.first(to));
        meaning.to = firstRoleAmong(words.sliced(to));
    } else if (words.contains("start") || words.contains("begin") || words.contains("intro")) {
        meaning.to = roles.front();
    } else if (words.contains("stop") || words.contains("end") || words.contains("outro")) {
        meaning.from = roles.front();
    }
    meaning.isBridge = meaning.from != meaning.to;
    meaning.role = roles.front();
    meaning.during = roles.back() != roles.front() ? roles.back() : ClipRole::Unknown;
    return meaning;
}

} // namespace

std::vector<ClipMeaning> meaningsOf(const QStringList& names) {
    std::vector<QStringList> all;
    std::ranges::transform(names, std::back_inserter(all), wordsOfName);
    // As in "duck_idle" and "duck_walk". "Walk" and "Walk Start" keep theirs.
    QStringList shared = all.size() > 1 ? all.front() : QStringList();
    shared.removeIf([&](const QString& word) {
        return !std::ranges::all_of(all, [&](const QStringList& words) {
            return words.size() > 1 && words.contains(word);
        });
    });
    std::vector<ClipMeaning> meanings;
    for (QStringList& words : all) {
        words.removeIf([&](const QString& word) { return shared.contains(word); });
        meanings.push_back(meaningOfWords(words));
    }
    return meanings;
}

QString roleName(ClipRole role) {
    const auto* found = std::ranges::find(kRoleWords, role, &RoleWords::role);
    return found == kRoleWords.end() ? QString() : found->name;
}

} // namespace ks
