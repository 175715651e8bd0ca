#include "formats/export/encoders.h"
#include "formats/export/engines/flipbooks.h"
#include "project/support/text.h"
#include "project/time/timeline.h"

#include <QLocale>

#include <map>
#include <numeric>
#include <set>

namespace ks {
namespace {

QString godotString(QString text) {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
    return '"' + text + '"';
}

QString godotReal(double value) {
    const QString text = QString::number(value, 'f', QLocale::FloatingPointShortest);
    return text.contains('.') ? text : text + ".0";
}

/// Twice the way from the sprite's position to the frame's centre, which keeps it whole.
QPoint doubledCentre(const PlacedFrame& placed) {
    return 2 * placed.frame.offset + QPoint(placed.size().width(), placed.size().height());
}

/// The time that each entry of a Godot 3 animation lasts. Steps are held by repeating them.
Ticks godot3Beat(const Flipbook& book, const std::vector<std::size_t>& steps, QStringList& notes) {
    Ticks beat = 0;
    Ticks total = 0;
    for (const std::size_t step : steps) {
        beat = std::gcd(beat, book.clip->steps[step].duration);
        total = std::min(addTicks(total, book.clip->steps[step].duration), kLongestTime);
    }
    const Ticks mostEntries = std::max<Ticks>(4000, 4 * Ticks(steps.size()));
    if (beat == 0) {
        return kDefaultStepDuration;
    }
    if (total / beat <= mostEntries) {
        return beat;
    }
    const Ticks rounded = milliseconds(total / milliseconds(mostEntries) + 1);
    notes.append(CoreText::tr("Cannot carry the exact timing of \"%1\"; it is rounded to %2 ms.")
                     .arg(book.clip->name, QString::number(rounded / kTicksPerMillisecond)));
    return rounded;
}

class SpriteFramesWriter {
public:
    SpriteFramesWriter(const Flipbooks& books, int version, QStringList& notes)
        : m_books(books), m_isGodot4(version == 4), m_notes(notes) {
        std::map<std::pair<int, int>, int> votes;
        for (const Flipbook& book : books.clips) {
            for (const std::size_t frame : book.shown) {
                if (m_textures.emplace(frame).second) {
                    const QPoint centre = doubledCentre(books.frames[frame]);
                    ++votes[{centre.x(), centre.y()}];
                }
            }
        }
        const auto winner =
            std::ranges::max_element(votes, {}, &decltype(votes)::value_type::second);
        if (winner != votes.end()) {
            m_doubledCentre = {winner->first.first, winner->first.second};
        }
    }

    QString write() {
        const qsizetype pages = m_books.pageNames.size();
        QString text = QString("[gd_resource type=\"SpriteFrames\" load_steps=%1 format=%2]\n\n")
                           .arg(pages + qsizetype(m_textures.size()) + 1)
                           .arg(m_isGodot4 ? 3 : 2);
        for (qsizetype page = 0; page < pages; ++page) {
            text += QString("[ext_resource type=\"%1\" path=%2 id=%3]\n")
                        .arg(m_isGodot4 ? "Texture2D" : "Texture",
                             godotString(m_books.pageNames[page]), idOf(page));
        }
        for (const std::size_t frame : m_textures) {
            text += atlasTexture(frame);
        }
        QStringList animations;
        for (const Flipbook& book : m_books.clips) {
            animations.append(animation(book));
        }
        return text + "\n[resource]\nanimations = [" + animations.join(", ") + "]\n" + offset();
    }

private:
    QString idOf(std::size_t index) const {
        const QString number = QString::number(index + 1);
        return m_isGodot4 ? godotString(number) : number;
    }

    /// Godot centres each frame, so the margin grows where a frame's centre is not the usual one.
    QString atlasTexture(std::size_t frame) const {
        const PlacedFrame& placed = m_books.frames[frame];
        const runtime::Region& region = placed.region;
        const QPoint shift = doubledCentre(placed) - m_doubledCentre;
        const auto rect = [](int x, int y, int width, int height) {
            return QString("Rect2(%1, %2, %3, %4)").arg(x).arg(y).arg(width).arg(height);
        };
        return "\n[sub_resource type=\"AtlasTexture\" id=" + idOf(frame) +
               "]\natlas = ExtResource(" + idOf(region.page) +
               ")\nregion = " + rect(region.x, region.y, region.width, region.height) +
               "\nmargin = " +
               rect(region.trimX + std::max(0, shift.x()), region.trimY + std::max(0, shift.y()),
                    placed.size().width() - region.width + std::abs(shift.x()),
                    placed.size().height() - region.height + std::abs(shift.y())) +
               '\n';
    }

    QString animation(const Flipbook& book) {
        const Clip& clip = *book.clip;
        const std::vector<std::size_t> steps = book.unrolledSteps();
        const bool unrolled =
            clip.passes > 0 && std::ssize(steps) == stepOrder(clip).playedIn(clip.passes);
        if (clip.passes > 0 && !unrolled) {
            m_notes.append(CoreText::tr("Cannot carry so many passes of \"%1\"; it loops for ever.")
                               .arg(clip.name));
        }
        Ticks beat = kDefaultStepDuration;
        if (!m_isGodot4) {
            beat = godot3Beat(book, steps, m_notes);
        } else if (!clip.steps.empty()) {
            beat = std::ranges::min(clip.steps, {}, &Step::duration).duration;
        }
        const std::vector<std::int64_t> beats = book.roundedDurations(steps, beat);
        QStringList entries;
        for (std::size_t at = 0; at < steps.size(); ++at) {
            const QString texture = "SubResource(" + idOf(book.shown[steps[at]]) + ')';
            if (m_isGodot4) {
                const double duration = double(clip.steps[steps[at]].duration) / double(beat);
                entries.append("{\n\"duration\": " + godotReal(duration) +
                               ",\n\"texture\": " + texture + "\n}");
            } else {
                entries += QStringList(beats[at], texture);
            }
        }
        return "{\n\"frames\": [" + entries.join(", ") +
               "],\n\"loop\": " + (unrolled ? "false" : "true") +
               ",\n\"name\": " + (m_isGodot4 ? "&" : "") + godotString(clip.name) +
               ",\n\"speed\": " + godotReal(double(kTicksPerSecond) / double(beat)) + "\n}";
    }

    QString offset() {
        const QString numbers = QString("%1, %2")
                                    .arg(m_doubledCentre.x() / 2.0, 0, 'g', 10)
                                    .arg(m_doubledCentre.y() / 2.0, 0, 'g', 10);
        if (!m_doubledCentre.isNull()) {
            m_notes.append(CoreText::tr("Cannot carry the pivot. Set the sprite's Offset to %1.")
                               .arg(numbers));
        }
        return m_isGodot4 ? "metadata/offset = Vector2(" + numbers + ")\n"
                          : "__meta__ = {\n\"offset\": Vector2(" + numbers + ")\n}\n";
    }

    const Flipbooks& m_books;
    bool m_isGodot4;
    QStringList& m_notes;
    std::set<std::size_t> m_textures;
    QPoint m_doubledCentre;
};

ExportOutput exportSpriteFrames(const ExportJob& job, int version) {
    ExportOutput output;
    const Flipbooks books = makeFlipbooks(job, LosesSockets | LosesHitboxes | LosesEvents, output);
    const QString text = SpriteFramesWriter(books, version, output.notes).write();
    output.files.insert(output.files.begin(), {job.target.path, text.toUtf8()});
    return output;
}

} // namespace

ExportOutput exportGodot3(const ExportJob& job) {
    return exportSpriteFrames(job, 3);
}

ExportOutput exportGodot4(const ExportJob& job) {
    return exportSpriteFrames(job, 4);
}

} // namespace ks
