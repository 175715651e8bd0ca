#include "project/queries/directions.h"

#include "project/queries/folders.h"
#include "runtime/facing.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>

namespace ks {
namespace {

constexpr double kEighthOfATurn = 45;

/// By their letters alone, in lower case.
const QHash<QString, double>& directionWords() {
    static const QHash<QString, double> kWords = [] {
        struct Vocabulary {
            const char* right;
            const char* down;
            const char* left;
            const char* up;
        };
        QHash<QString, double> words{{"side", 0}};
        for (const auto& [right, down, left, up] : {Vocabulary{"right", "down", "left", "up"},
                                                    {"right", "front", "left", "back"},
                                                    {"side", "down", "left", "up"},
                                                    {"east", "south", "west", "north"},
                                                    {"e", "s", "w", "n"},
                                                    {"r", "d", "l", "u"}}) {
            words.insert(QHash<QString, double>{{right, 0}, {down, 90}, {left, 180}, {up, 270}});
            for (const auto& [upright, level, degrees] : {std::tuple(down, right, 45),
                                                          {down, left, 135},
                                                          {up, left, 225},
                                                          {up, right, 315}}) {
                words.insert(QString(upright) + level, degrees);
                words.insert(QString(level) + upright, degrees);
            }
        }

        return words;
    }();
    return kWords;
}

struct DirectedName {
    QString stem;
    double facing = 0;
};

/// A name without folders. The stem is empty if it is only a direction.
std::optional<DirectedName> splitDirection(const QString& leaf) {
    static const QRegularExpression kWord(R"(\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\d+)");
    static const QRegularExpression kLooseEnds(R"(^[\s_.)\]-]+|[\s_.(\[-]+$)");
    QList<QRegularExpressionMatch> words;
    for (auto each = kWord.globalMatch(leaf); each.hasNext();) {
        words.append(each.next());
    }
    for (const bool atEnd : {true, false}) {
        for (qsizetype count = std::min<qsizetype>(2, words.size()); count > 0; --count) {
            const auto taken = atEnd ? words.last(count) : words.first(count);
            const QString letters =
                taken.front().captured() + (count > 1 ? taken.back().captured() : QString());
            if (const auto found = directionWords().constFind(letters.toLower());
                found != directionWords().cend()) {
                QString stem = atEnd ? leaf.first(taken.front().capturedStart())
                                     : leaf.mid(taken.back().capturedEnd());
                return DirectedName{stem.remove(kLooseEnds), *found};
            }
        }
    }
    return std::nullopt;
}

std::optional<DirectedName> directedName(const QString& name) {
    const QString folder = folderOf(name);
    if (const auto own = splitDirection(leafOf(name))) {
        return DirectedName{own->stem.isEmpty() ? folder : nameInFolder(folder, own->stem),
                            own->facing};
    }
    const auto above = splitDirection(leafOf(folder));
    if (!above) {
        return std::nullopt;
    }
    const QString parent =
        above->stem.isEmpty() ? folderOf(folder) : nameInFolder(folderOf(folder), above->stem);
    return DirectedName{nameInFolder(parent, leafOf(name)), above->facing};
}

/// "look_up" and "look_down" alone are two actions of a hero who is seen from the side.
bool turnsRound(const DirectionGroup& group) {
    const QSet<double> distinct(group.facings.begin(), group.facings.end());
    return distinct.size() == std::ssize(group.facings) && distinct.size() > 1 &&
           distinct != QSet<double>{90, 270};
}

} // namespace

QString facingWord(double degrees) {
    constexpr std::array kWords{"right", "down-right", "down", "down-left",
                                "left",  "up-left",    "up",   "up-right"};
    const double eighths = plainFacing(degrees) / kEighthOfATurn;
    return eighths == std::floor(eighths) ? QString(kWords.at(static_cast<std::size_t>(eighths)))
                                          : QString::number(degrees);
}

std::optional<double> facingFromText(const QString& text) {
    bool isNumber = false;
    if (const double degrees = text.toDouble(&isNumber); isNumber && std::isfinite(degrees)) {
        return plainFacing(degrees);
    }
    const auto word = splitDirection(text);
    return word && word->stem.isEmpty() ? std::optional(word->facing) : std::nullopt;
}

std::vector<DirectionGroup> directionGroups(const Project& project, const std::vector<Id>& clips) {
    const QSet<Id> wanted(clips.begin(), clips.end());
    const auto nameOfClip = [](const Clip& clip) {
        return clip.facings.empty() && !clip.steps.empty() ? directedName(clip.name) : std::nullopt;
    };
    std::vector<DirectionGroup> groups;
    QHash<QString, std::size_t> places;
    for (const auto& clip : project.clips) {
        const auto name = wanted.contains(clip->id) ? nameOfClip(*clip) : std::nullopt;
        if (name && !places.contains(name->stem.toLower())) {
            places.insert(name->stem.toLower(), groups.size());
            groups.push_back({name->stem});
        }
    }
    for (const auto& clip : project.clips) {
        const auto name = groups.empty() ? std::nullopt : nameOfClip(*clip);
        if (name && places.contains(name->stem.toLower())) {
            DirectionGroup& group = groups[places.value(name->stem.toLower())];
            group.clips.push_back(clip->id);
            group.facings.push_back(name->facing);
        }
    }
    std::erase_if(groups, [](const DirectionGroup& group) { return !turnsRound(group); });
    return groups;
}

} // namespace ks
