#include "editing/linked_art.h"

#include "formats/import/linking/skin_art.h"
#include "formats/import/reading/numbered_name.h"
#include "project/art/skin_fit.h"
#include "project/queries/skin_links.h"
#include "slicing/color_key.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

constexpr int kRetiredKilobytes = 256 * 1024;
/// How long good pixels stay up for a file that may just be half written.
constexpr int kRetryMilliseconds = 700;
/// How long one fit() may take, and the pause that the window then gets.
constexpr int kFitMilliseconds = 15;
/// Art of this size is read in a moment. Each file also counts for the time that opening it takes.
constexpr qint64 kBytesToWaitFor = 128 * 1024;
constexpr qint64 kBytesOfOpening = 2 * 1024;

bool readsAlike(const Sheet& a, const Sheet& b) {
    // The paths of a whole sequence come and go with its files.
    const auto sequenceOf = [](const Sheet& sheet) {
        return sheet.wholeSequence ? art::sequenceKey(sheet.paths.value(0)) : QString();
    };
    return a.layers == b.layers &&
           (a.paths == b.paths || (!sequenceOf(a).isEmpty() && sequenceOf(a) == sequenceOf(b)));
}

QString retiredKey(const Sheet& sheet) {
    const QStringList layers = sheet.layers ? *sheet.layers + QStringList("") : QStringList();
    return QString::number(sheet.id) + sheet.paths.join('\n') + '\t' + layers.join("\n/");
}

void applyKey(SheetArt& art, std::optional<QRgb> key) {
    if (art.error.isEmpty()) {
        art.image = applyColorKey(art.source, key);
    }
}

bool isSameArt(const SheetArt& a, const SheetArt& b) {
    return a.image.cacheKey() == b.image.cacheKey() && a.source.cacheKey() == b.source.cacheKey() &&
           a.error == b.error;
}

/// Without one, a frame that was cut or moved by hand could not be found in the next art.
void giveFingerprints(Shared<Sheet>& sheet, const SheetArt& art) {
    if (sheet->artDigest != 0 && std::ranges::count(sheet->frames, 0U, &Frame::fingerprint) > 0) {
        refreshFingerprints(sheet.edit(), art);
    }
}

} // namespace

LinkedArt::LinkedArt() : m_retired(kRetiredKilobytes) {
    connect(&m_watcher, &SettledWatcher::changed, this, &LinkedArt::filesChanged);
    connect(&m_reader, &ArtReader::answered, this, &LinkedArt::finishReading);
    m_fitTimer.setSingleShot(true);
    m_fitTimer.setInterval(kFitMilliseconds);
    connect(&m_fitTimer, &QTimer::timeout, this, &LinkedArt::arrived);
}

bool LinkedArt::isLoading() const {
    return m_leftUnfitted || std::ranges::any_of(m_entries, [](const auto& item) {
               return item.second.reading != 0 || item.second.arrival;
           });
}

void LinkedArt::clear(const QDateTime& readAt) {
    m_reader.cancel();
    m_entries.clear();
    m_covered.clear();
    m_retired.clear();
    publish();
    m_readAt = readAt;
}

bool LinkedArt::follow(const Project& project, const ArtLibrary& supplied) {
    bool changed = false;
    qint64 waitsFor = kBytesToWaitFor;
    QSet<Id> gone(m_library.keyBegin(), m_library.keyEnd());
    for (const auto& sheet : project.sheets) {
        gone.remove(sheet->id);
        changed |= followSheet(sheet, supplied, waitsFor);
    }
    std::map<Id, Id> covered;
    for (const SkinLink& skin : skinLinksOf(project)) {
        gone.remove(skin.files->id);
        changed |= followSheet(skin.files, supplied, waitsFor);
        covered.emplace(skin.files->id, skin.covers);
    }
    changed |= covered != m_covered;
    m_covered = std::move(covered);
    for (const Id sheet : std::as_const(gone)) {
        retire(sheet);
        changed = true;
    }
    if (changed) {
        publish();
    }
    return changed;
}

bool LinkedArt::followSheet(const Shared<Sheet>& sheet, const ArtLibrary& supplied,
                            qint64& waitsFor) {
    bool changed = false;
    const bool known = m_library.contains(sheet->id);
    const auto given = supplied.constFind(sheet->id);
    if (given != supplied.constEnd() && (!known || !isSameArt(*given, m_library[sheet->id]))) {
        retire(sheet->id);
        m_entries[sheet->id] = {sheet, {*given}, sheet->artDigest};
        changed = true;
        // A skin's art may have been handed on before it had arrived.
        if (given->source.isNull() && given->image.isNull()) {
            m_entries[sheet->id].standsIn = !sheet->paths.isEmpty();
            startReading(m_entries[sheet->id]);
        }
    } else if (!known || !readsAlike(*sheet, *m_entries[sheet->id].sheet)) {
        link(sheet, waitsFor);
        changed = true;
    }
    Entry& entry = m_entries[sheet->id];
    if (std::exchange(entry.sheet, sheet)->key != sheet->key) {
        applyKey(entry.loaded.art, sheet->key);
        if (entry.arrival) {
            applyKey(entry.arrival->art, sheet->key);
        }
        changed = true;
    }
    return changed;
}

void LinkedArt::lookAgain() {
    m_watcher.lookSoon();
    // Whether art that lacks frames is an error depends on the sheet.
    for (auto& [id, entry] : m_entries) {
        if (!entry.loaded.art.error.isEmpty()) {
            startReading(entry);
        }
    }
}

bool LinkedArt::fit(Project& project, FollowedArt& followed) {
    QElapsedTimer spent;
    spent.start();
    m_leftUnfitted = false;
    bool taken = false;
    QStringList news;
    for (std::size_t i = 0; i < project.sheets.size() && !m_leftUnfitted; ++i) {
        Entry& entry = m_entries[project.sheets[i]->id];
        const bool isWork = entry.arrival || (entry.digest != project.sheets[i]->artDigest &&
                                              !entry.loaded.content.frames.empty());
        if (entry.arrival) {
            news.append(takeArrival(entry));
            taken = true;
        }
        news += fitSheet(entry, project, i, followed);
        m_leftUnfitted = isWork && spent.hasExpired(kFitMilliseconds);
    }
    if (m_leftUnfitted) {
        askForFit();
    } else {
        for (const auto& [id, sheet] : m_covered) {
            if (Entry& entry = m_entries[id]; entry.arrival) {
                const auto covered = m_entries.find(sheet);
                news.append(covered == m_entries.end() ? takeArrival(entry)
                                                       : takeSkinArrival(entry, covered->second));
                taken = true;
            }
        }
    }
    if (taken) {
        publish();
    }
    news.removeAll(QString());
    for (const QString& message : std::as_const(news)) {
        emit notice(message);
    }
    return taken;
}

QString LinkedArt::takeArrival(Entry& entry) {
    const LoadedArt old = std::exchange(entry.loaded, *std::exchange(entry.arrival, std::nullopt));
    const LoadedArt& now = entry.loaded;
    const auto readAt = QDateTime::fromMSecsSinceEpoch(now.readAt - kFileClockMilliseconds);
    m_readAt = m_readAt.isValid() ? std::min(m_readAt, readAt) : readAt;
    const bool isSame = now.art.error == old.art.error && entry.digest == now.digest &&
                        now.paths == entry.sheet->paths;
    entry.digest = isSame ? entry.digest : std::nullopt;
    entry.standsIn = false;
    if (!now.art.error.isEmpty()) {
        return now.art.error == old.art.error ? QString() : now.art.error;
    }
    // Art that has only moved is no news.
    const bool isNews = !isSame && !old.art.source.isNull() && now.digest != old.digest;
    return isNews ? tr("Reloaded %1").arg(entry.sheet->name) : QString();
}

QString LinkedArt::takeSkinArrival(Entry& entry, const Entry& covered) {
    const SheetArt old = entry.loaded.art;
    const QString news = takeArrival(entry);
    SheetArt& now = entry.loaded.art;
    now = fittedSkinArt(covered.loaded.art, now, entry.sheet->key);
    if (now.error == old.error && now.source == old.source) {
        return {};
    }
    const QString cause = skinFit(covered.sheet->name, covered.loaded.art, now).cause;
    return cause.isEmpty() ? news : entry.sheet->paths.value(0) + ": " + cause;
}

QStringList LinkedArt::fitSheet(Entry& entry, Project& project, std::size_t index,
                                FollowedArt& followed) {
    if (entry.standsIn || entry.sheet->paths.isEmpty() || !entry.loaded.art.error.isEmpty()) {
        return {};
    }
    if (entry.digest == project.sheets[index]->artDigest) {
        giveFingerprints(project.sheets[index], entry.loaded.art);
        return {};
    }
    if (entry.loaded.content.frames.empty()) {
        if (entry.reading == 0) {
            startReading(entry);
        }
        return {};
    }
    QStringList warnings = followed.follow(project, project.sheets[index]->id, entry.loaded);
    entry.sheet = project.sheets[index];
    entry.digest = entry.sheet->artDigest;
    return warnings;
}

void LinkedArt::askForFit() {
    if (!m_fitTimer.isActive()) {
        m_fitTimer.start();
    }
}

void LinkedArt::link(const Shared<Sheet>& sheet, qint64& waitsFor) {
    const std::unique_ptr<Entry> earlier(m_retired.take(retiredKey(*sheet)));
    const auto current = m_entries.find(sheet->id);
    Entry entry{sheet};
    if (earlier) {
        entry.loaded = earlier->loaded;
        entry.digest = earlier->digest;
        if (earlier->sheet->key != sheet->key) {
            applyKey(entry.loaded.art, sheet->key);
        }
    } else if (current != m_entries.end()) {
        entry.loaded.art = current->second.loaded.art;
        entry.standsIn = true;
    } else if (!sheet->paths.isEmpty()) {
        for (auto path = sheet->paths.begin(); path != sheet->paths.end() && waitsFor >= 0;
             ++path) {
            waitsFor -= kBytesOfOpening + QFileInfo(*path).size();
        }
        // With nothing to show meanwhile, a short wait is better than a sheet without art.
        if (waitsFor >= 0) {
            m_entries[sheet->id] = {sheet, loadSheetArt(*sheet)};
            return;
        }
        entry.standsIn = true;
    }
    retire(sheet->id);
    // Even earlier art is read again, because nobody watched its files in between.
    startReading(m_entries[sheet->id] = std::move(entry));
}

void LinkedArt::retire(Id sheet) {
    auto node = m_entries.extract(sheet);
    if (node.empty() || node.mapped().standsIn) {
        return;
    }
    const Entry& entry = node.mapped();
    const qsizetype kilobytes = 1 + 2 * entry.loaded.art.source.keptPixels() * 4 / 1024;
    m_retired.insert(retiredKey(*entry.sheet), new Entry{entry.sheet, entry.loaded, entry.digest},
                     kilobytes);
}

void LinkedArt::startReading(Entry& entry, bool onlyForNewFiles) {
    if (entry.sheet->paths.isEmpty()) {
        return;
    }
    const bool replacesRead = entry.reading != 0 || entry.arrival;
    entry.reading = ++m_lastSerial;
    entry.arrival.reset();
    m_reader.read({entry.sheet, entry.reading, onlyForNewFiles && !replacesRead});
}

void LinkedArt::finishReading(const ArtReader::Answer& answer) {
    Entry* waiting = awaiting(answer.request.sheet->id, answer.request.serial);
    if (waiting == nullptr) {
        return;
    }
    Entry& entry = *waiting;
    if (!answer.loaded) {
        entry.reading = 0;
        return;
    }
    if (entry.sheet->key != answer.request.sheet->key) {
        startReading(entry);
        return;
    }
    const LoadedArt& loaded = *answer.loaded;
    const bool wasGood = entry.loaded.art.error.isEmpty() && !entry.standsIn;
    if (!loaded.art.error.isEmpty() && wasGood && !std::exchange(entry.retried, true)) {
        QTimer::singleShot(kRetryMilliseconds, this,
                           [this, sheet = entry.sheet->id, serial = entry.reading] {
                               if (Entry* unchanged = awaiting(sheet, serial)) {
                                   startReading(*unchanged);
                               }
                           });
        return;
    }
    entry.reading = 0;
    entry.retried = false;
    entry.arrival = loaded;
    askForFit();
}

LinkedArt::Entry* LinkedArt::awaiting(Id sheet, int serial) {
    const auto found = m_entries.find(sheet);
    return found != m_entries.end() && found->second.reading == serial ? &found->second : nullptr;
}

void LinkedArt::filesChanged(const QStringList& paths) {
    const QSet<QString> changed(paths.begin(), paths.end());

    const auto isChanged = [&](const QString& path) { return changed.contains(path); };
    for (auto& [id, entry] : m_entries) {
        if (std::ranges::any_of(entry.sheet->paths, isChanged) ||
            std::ranges::any_of(entry.loaded.art.files, isChanged)) {
            entry.retried = false;
            startReading(entry);
        } else if (isChanged(sequenceFolderOf(*entry.sheet))) {
            startReading(entry, true);
        }
    }
}

void LinkedArt::publish() {
    for (const auto& [id, sheet] : m_covered) {
        Entry& skin = m_entries[id];
        const auto covered = m_entries.find(sheet);
        skin.loaded.art =
            fittedSkinArt(covered == m_entries.end() ? SheetArt() : covered->second.loaded.art,
                          skin.loaded.art, skin.sheet->key);
    }
    m_library.clear();
    QStringList files;
    for (const auto& [id, entry] : m_entries) {
        m_library.insert(id, entry.loaded.art);
        files += entry.sheet->paths;
        files +=
            entry.loaded.art.files == entry.sheet->paths ? QStringList() : entry.loaded.art.files;
        files += sequenceFolderOf(*entry.sheet);
    }
    m_watcher.watch(files, std::exchange(m_readAt, {}));
}

} // namespace ks
