#include "formats/import/atlases/aseprite_entries.h"

#include "formats/import/reading/numbered_name.h"

#include <QRegularExpression>
#include <QSet>
#include <QVersionNumber>

#include <algorithm>

namespace ks::art {
namespace {

struct EntryName {
    /// All but the number and the extension.
    QString stem;
    std::optional<std::int64_t> number;
    /// Aseprite's default format made it, so the numbers count from 0.
    bool isDefault = false;
};

/// The tags by their names, to find those that entries' names end in.
class TagNames {
public:
    explicit TagNames(const std::vector<Tag>& tags) {
        for (const Tag& tag : tags) {
            m_tags.insert(tag.name, &tag);
        }
    }

    QList<const Tag*> named(const QString& name) const { return m_tags.values(name); }

    /// Where the longest tag's name that ends the stem starts, at the start of a word; or -1.
    qsizetype startIn(const QString& stem) const {
        constexpr qsizetype kLongestName = 100;
        for (qsizetype at = std::max<qsizetype>(0, stem.size() - kLongestName); at < stem.size();
             ++at) {
            if ((at == 0 || !stem[at - 1].isLetterOrNumber()) && m_tags.contains(stem.mid(at))) {
                return at;
            }
        }
        return -1;
    }

private:
    QMultiHash<QString, const Tag*> m_tags;
};

EntryName splitEntryName(const QString& name, const TagNames& tags, bool isAseprite) {
    static const QRegularExpression usual(R"(^(.*?)(?: (\d{1,9}))?\.(ase|aseprite|gif|png)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = usual.match(name);
    const QString title = name.left(match.capturedStart(3) - 1);
    // A selection of one frame has no number, though its tag's name may end in one.
    const auto isStill = [](const Tag* tag) { return tag->from == tag->to; };
    if (match.hasMatch() && title.contains(" #") &&
        std::ranges::any_of(tags.named(title.section(" #", -1)), isStill)) {
        return {title, {}, true};
    }
    const bool isOwnFile = match.captured(3).startsWith(u"ase", Qt::CaseInsensitive);
    if (match.capturedLength(2) > 0 && (isOwnFile || isAseprite)) {
        return {match.captured(1), match.captured(2).toLongLong(), true};
    }
    if (const auto numbered = isOwnFile ? std::nullopt : splitNumberedName(name)) {
        return {numbered->stem, numbered->number};
    }
    return {match.hasMatch() ? title : name, {}, isOwnFile};
}

/// Before 1.2.35 and 1.3-beta15, Ignore Empty renumbered the tags to fit the entries that it kept.
bool shiftsTags(const Value& meta) {
    const QString& text = meta[u"version"].text;
    const QVersionNumber version = QVersionNumber::fromString(text).normalized();
    static const QRegularExpression beta(R"(^1\.3-beta(\d+))");
    if (const QRegularExpressionMatch match = beta.match(text); match.hasMatch()) {
        return match.captured(1).toInt() < 15;
    }
    // Builds from source call themselves "1.x-dev".
    return !version.isNull() && !text.contains(".x") && version < QVersionNumber(1, 2, 35);
}

bool countsUp(const std::vector<EntryName>& names) {
    return std::ranges::all_of(names,
                               [](const EntryName& name) { return name.number.has_value(); }) &&
           std::ranges::adjacent_find(names, std::greater_equal(), &EntryName::number) ==
               names.end();
}

/// Whether the entries that are named after a tag lie where that tag says. Unset if none is.
std::optional<bool> tagsCountEntries(const std::vector<EntryName>& names, const TagNames& tags) {
    std::optional<bool> agrees;
    for (std::int64_t place = 0; place < std::ssize(names); ++place) {
        const QString& stem = names[place].stem;
        const qsizetype start = names[place].isDefault ? -1 : tags.startIn(stem);
        if (start >= 0) {
            const auto holds = [&](const Tag* tag) {
                return tag->from <= place && place <= tag->to;
            };
            agrees =
                agrees.value_or(true) && std::ranges::any_of(tags.named(stem.mid(start)), holds);
        }
    }
    return agrees;
}

class RunNamer {
public:
    RunNamer(const Value& meta, const TagNames& tags) : m_tags(tags) {
        for (const Value& layer : meta[u"layers"].items) {
            m_layers.insert(layer[u"name"].text);
        }
    }

    /// `mayNameTag` is whether a name in the artist's own format can stand for a tag's selection.
    EntryRun runOf(const EntryName& name, bool mayNameTag) const {
        EntryRun run{.sprite = name.stem};
        if (const qsizetype mark = name.isDefault ? run.sprite.lastIndexOf(" #") : -1; mark >= 0) {
            run.tag = run.sprite.mid(mark + 2);
            run.sprite.truncate(mark);
        } else if (const qsizetype start = m_tags.startIn(run.sprite);
                   start >= 0 && !name.isDefault && mayNameTag) {
            run.tag = run.sprite.mid(start);
            run.sprite.truncate(std::max<qsizetype>(0, start - 1));
        }
        takeLayer(run, name.isDefault);
        return run;
    }

private:
    void takeLayer(EntryRun& run, bool isDefault) const {
        constexpr qsizetype kLongestName = 100;
        const bool isBracketed = run.sprite.endsWith(')');
        const QString stem = run.sprite.chopped(isBracketed ? 1 : 0);
        for (qsizetype at = std::max<qsizetype>(0, stem.size() - kLongestName); at < stem.size();
             ++at) {
            const bool followsBracket = isBracketed && QStringView(stem).first(at).endsWith(u" (");
            const bool startsWord = !isDefault && (at == 0 || !stem[at - 1].isLetterOrNumber());
            if ((followsBracket && m_layers.isEmpty()) ||
                ((followsBracket || startsWord) && m_layers.contains(stem.mid(at)))) {
                run.layer = stem.mid(at);
                run.sprite.truncate(std::max<qsizetype>(0, at - (followsBracket ? 2 : 1)));
                return;
            }
        }
    }

    const TagNames& m_tags;
    QSet<QString> m_layers;
};

Timeline renumberedFromZero(const Timeline& entries, bool closesGaps) {
    Timeline renumbered;
    for (const auto& [number, entry] : entries) {
        renumbered.emplace(closesGaps ? std::ssize(renumbered) : number - entries.begin()->first,
                           entry);
    }
    return renumbered;
}

} // namespace

std::vector<EntryRun> findEntryRuns(const std::vector<AtlasRegion>& regions, const Value& meta,
                                    const std::vector<Tag>& tags) {
    const TagNames tagNames(tags);
    const bool isAseprite = meta[u"app"].text.contains("aseprite", Qt::CaseInsensitive);
    std::vector<EntryName> names;
    for (const AtlasRegion& region : regions) {
        names.push_back(splitEntryName(region.frame.source, tagNames, isAseprite));
    }
    std::int64_t lastTagged = -1;
    for (const Tag& tag : tags) {
        lastTagged = std::max(lastTagged, tag.to);
    }
    const bool allDefault = std::ranges::all_of(names, &EntryName::isDefault);
    const std::optional<bool> counted = tagsCountEntries(names, tagNames);
    const bool tagsFit = lastTagged < std::ssize(names);
    const bool allNumbered =
        std::ranges::all_of(names, [](const EntryName& name) { return name.number.has_value(); });
    if (!allDefault && (!isAseprite || (tagsFit && counted.value_or(!allNumbered)))) {
        return {{.entries = wholeTimeline(names.size())}};
    }
    // Names such as "idle:0", "jump:1" change within one run.
    const bool isOneRun = !allDefault && countsUp(names) &&
                          (counted.value_or(true) || names.front().stem != names.back().stem);
    const RunNamer namer(meta, tagNames);
    std::vector<EntryRun> runs;
    for (Id i = 0; i < names.size(); ++i) {
        const std::int64_t number = names[i].number.value_or(0);
        if (i == 0 || (!isOneRun && (names[i].stem != names[i - 1].stem ||
                                     runs.back().entries.contains(number)))) {
            runs.push_back(namer.runOf(names[i], !isOneRun));
        }
        runs.back().entries.emplace(number, i);
    }
    for (EntryRun& run : runs) {
        // A sprite's title may end as a tag's name does.
        const auto couldHold = [&](const Tag* tag) {
            return tag->to - tag->from >= std::ssize(run.entries) - 1;
        };
        const EntryName& first = names[run.entries.begin()->second];
        if (!first.isDefault && !run.tag.isEmpty() &&
            std::ranges::none_of(tagNames.named(run.tag), couldHold)) {
            EntryRun whole = namer.runOf(first, false);
            whole.entries = std::move(run.entries);
            run = std::move(whole);
        }
        // The artist's own format may count from any number.
        const bool countsFromFirst =
            !allDefault && (!run.tag.isEmpty() || lastTagged < run.entries.rbegin()->first);
        const bool closesGaps = shiftsTags(meta) && run.layer.isEmpty();
        if (countsFromFirst || closesGaps) {
            run.entries = renumberedFromZero(run.entries, closesGaps);
        }
    }
    return runs;
}

} // namespace ks::art
