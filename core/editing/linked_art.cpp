#include "editing/linked_art.h"

#include "formats/import/reading/numbered_name.h"
#include "slicing/color_key.h"

#include <QFutureWatcher>
#include <QSet>
#include <QtConcurrentRun>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

constexpr int kRetiredKilobytes = 256 * 1024;
/// How long good pixels stay up for a file that may just be half written.
constexpr int kRetryMilliseconds = 700;
/// How far a file's times may lag behind the clock.
constexpr int kFileClockMilliseconds = 20;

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
    return a.image.cacheKey() == b.image.cacheKey() && a.error == b.error;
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
}

bool LinkedArt::isLoading() const {
    return std::ranges::any_of(m_entries, [](const auto& item) {
        return item.second.reading != 0 || item.second.arrival;
    });
}

void LinkedArt::clear(const QDateTime& readAt) {
    m_entries.clear();
    m_retired.clear();
    publish();
    m_readAt = readAt;
}

bool LinkedArt::follow(const Project& project, const ArtLibrary& supplied) {
    bool changed = false;
    QSet<Id> gone(m_library.keyBegin(), m_library.keyEnd());
    for (const auto& sheet : project.sheets) {
        const bool known = gone.remove(sheet->id);
        const auto given = supplied.constFind(sheet->id);
        if (given != supplied.constEnd() && (!known || !isSameArt(*given, m_library[sheet->id]))) {
            retire(sheet->id);
            m_entries[sheet->id] = {sheet, {*given}, sheet->artDigest};
            changed = true;
        } else if (!known || !readsAlike(*sheet, *m_entries[sheet->id].sheet)) {
            link(sheet);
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
    }
    for (const Id sheet : std::as_const(gone)) {
        retire(sheet);
        changed = true;
    }
    if (changed) {
        publish();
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

bool LinkedArt::takeArrivals() {
    QStringList news;
    bool taken = false;
    for (auto& [id, entry] : m_entries) {
        if (entry.arrival) {
            const SheetArt old = entry.loaded.art;
            entry.loaded = *std::exchange(entry.arrival, std::nullopt);
            const auto readAt =
                QDateTime::fromMSecsSinceEpoch(entry.loaded.readAt - kFileClockMilliseconds);
            m_readAt = taken ? std::min(m_readAt, readAt) : readAt;
            taken = true;
            entry.digest.reset();
            entry.standsIn = false;
            const QString& error = entry.loaded.art.error;
            if (error != old.error || entry.loaded.art.source != old.source) {
                news.append(error.isEmpty() ? tr("Reloaded %1").arg(entry.sheet->name) : error);
            }
        }
    }
    if (!taken) {
        return false;
    }
    publish();
    for (const QString& message : std::as_const(news)) {
        emit notice(message);
    }
    return true;
}

void LinkedArt::fit(Project& project, FollowedArt& followed) {
    for (std::size_t i = 0; i < project.sheets.size(); ++i) {
        const Id id = project.sheets[i]->id;
        Entry& entry = m_entries[id];
        if (entry.standsIn || entry.sheet->paths.isEmpty() || !entry.loaded.art.error.isEmpty()) {
            continue;
        }
        if (entry.digest == project.sheets[i]->artDigest) {
            giveFingerprints(project.sheets[i], entry.loaded.art);
            continue;
        }
        if (entry.loaded.content.frames.empty()) {
            if (entry.reading == 0 && !entry.arrival) {
                startReading(entry);
            }
            continue;
        }
        const QStringList warnings = followed.follow(project, id, entry.loaded);
        entry.sheet = project.sheets[i];
        entry.digest = project.sheets[i]->artDigest;
        for (const QString& warning : warnings) {
            emit notice(warning);
        }
    }
}

void LinkedArt::link(const Shared<Sheet>& sheet) {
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
        // With nothing to show meanwhile, waiting is better than a sheet without art.
        m_entries[sheet->id] = {sheet, loadSheetArt(*sheet)};
        return;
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
    const qsizetype kilobytes = 1 + 2 * entry.loaded.art.image.keptPixels() * 4 / 1024;
    m_retired.insert(retiredKey(*entry.sheet), new Entry{entry.sheet, entry.loaded, entry.digest},
                     kilobytes);
}

void LinkedArt::startReading(Entry& entry) {
    if (entry.sheet->paths.isEmpty()) {
        return;
    }
    entry.reading = ++m_lastTicket;
    entry.arrival.reset();
    auto* watcher = new QFutureWatcher<LoadedArt>(this);
    connect(
        watcher, &QFutureWatcherBase::finished, this,
        [this, watcher, sheet = entry.sheet->id, key = entry.sheet->key, ticket = entry.reading] {
            watcher->deleteLater();
            Entry* waiting = awaiting(sheet, ticket);
            if (waiting && waiting->sheet->key == key) {
                finishReading(*waiting, watcher->result());
            } else if (waiting) {
                startReading(*waiting);
            }
        });
    watcher->setFuture(QtConcurrent::run([sheet = entry.sheet] { return loadSheetArt(*sheet); }));
}

void LinkedArt::finishReading(Entry& entry, const LoadedArt& loaded) {
    const bool wasGood = entry.loaded.art.error.isEmpty() && !entry.standsIn;
    if (!loaded.art.error.isEmpty() && wasGood && !std::exchange(entry.retried, true)) {
        QTimer::singleShot(kRetryMilliseconds, this,
                           [this, sheet = entry.sheet->id, ticket = entry.reading] {
                               if (Entry* waiting = awaiting(sheet, ticket)) {
                                   startReading(*waiting);
                               }
                           });
        return;
    }
    entry.reading = 0;
    entry.retried = false;
    entry.arrival = loaded;
    emit arrived();
}

LinkedArt::Entry* LinkedArt::awaiting(Id sheet, int ticket) {
    const auto found = m_entries.find(sheet);
    return found != m_entries.end() && found->second.reading == ticket ? &found->second : nullptr;
}

void LinkedArt::filesChanged(const QStringList& paths) {
    const QSet<QString> changed(paths.begin(), paths.end());
    const art::ArtFolders folders;
    const auto isChanged = [&](const QString& path) { return changed.contains(path); };
    for (auto& [id, entry] : m_entries) {
        if (std::ranges::any_of(entry.sheet->paths + entry.loaded.art.files, isChanged) ||
            (isChanged(sequenceFolderOf(*entry.sheet)) && hasNewFiles(*entry.sheet, folders))) {
            entry.retried = false;
            startReading(entry);
        }
    }
}

void LinkedArt::publish() {
    m_library.clear();
    QStringList files;
    for (const auto& [id, entry] : m_entries) {
        m_library.insert(id, entry.loaded.art);
        files += entry.sheet->paths + entry.loaded.art.files;
        files += sequenceFolderOf(*entry.sheet);
    }
    m_watcher.watch(files, std::exchange(m_readAt, {}));
}

} // namespace ks
