#include "project/checks/check.h"
#include "project/files/files.h"
#include "project/files/project_file.h"
#include "project/json/json_place.h"
#include "project/json/link_targets.h"
#include "project/json/versions.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "project/time/time_text.h"
#include "runtime/limits.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

using namespace schema;
using nlohmann::json;

NodeData nodeOfType(const JsonPlace& type) {
    static const QStringList kWords = [] {
        QStringList words;
        for (std::size_t kind = 0; kind < std::variant_size_v<NodeData>; ++kind) {
            words.append(kindName(blankNode<NodeData>(kind)).toLower());
        }
        return words;
    }();
    return blankNode<NodeData>(type.choice(kWords));
}

/// Reads values into their final places, and remembers where the ids are until all are known.
class ProjectReader {
public:
    ProjectReader(QString folder, int frameRate)
        : m_folder(std::move(folder)), m_frameRate(frameRate) {}

    using Keys = std::vector<std::string_view>;

    template <class T>
    void readObject(const JsonPlace& place, T& value, Keys known = {}) {
        readFields(place, value, known);
        for (auto member = place.value.begin(); member != place.value.end(); ++member) {
            if (std::ranges::find(known, member.key()) == known.end()) {
                const JsonPlace unknown{*member, &place, member.key().c_str()};
                warn(CoreText::tr("%1 is unknown, and saving leaves it out").arg(unknown.path()));
            }
        }
    }

    template <class T, class Form>
    void read(const JsonPlace& place, std::vector<T>& values, Form form) {
        place.expect(place.value.is_array(), "a list");
        if (place.value.size() > limits::kSteps) {
            place.fail(CoreText::tr("a list may hold at most %Ln items", nullptr, limits::kSteps));
        }
        values.reserve(place.value.size());
        for (std::size_t i = 0; i < place.value.size(); ++i) {
            read(place.item(i), appendTo(values), form);
        }
    }

    /// Gives a new id to each thing that has none, or has that of an earlier one, as after a merge.
    void settleIds(Project& project) {
        project.nextId = std::max(project.nextId, m_highestId + 1);
        QSet<Id> taken{kNoId};
        for (Id* id : m_ownIds) {
            if (taken.contains(*id)) {
                *id = project.takeId();
            }
            taken.insert(*id);
        }
    }

    /// `targets` was made before the ids were settled.
    void resolveLinks(Project& project, const LinkTargets& targets) {
        QHash<QString, Id> standIns;
        for (const Link& link : m_links) {
            const LinkTargets::Found found = targets.find(link.kind, link.to, link.owner);
            const QString* name = std::get_if<QString>(&link.to);
            if (found.id != nullptr) {
                *link.id = *found.id;
            } else if (name != nullptr) {
                Id& standIn = standIns[*name];
                if (standIn == kNoId) {
                    standIn = project.takeId();
                    project.brokenLinks[standIn] = *name;
                    warn(CoreText::tr("nothing is named \"%1\", so a link is broken").arg(*name));
                }
                *link.id = standIn;
            }
            if (found.isAmbiguous) {
                warn(CoreText::tr("both sides of a merge added \"%1\", and a link does not say "
                                  "which it means; check what uses it")
                         .arg(name != nullptr ? *name : QString::number(std::get<Id>(link.to))));
            }
        }
    }

    const QStringList& warnings() const { return m_warnings; }

private:
    struct Link {
        Id* id;
        AsLink kind;
        std::variant<QString, Id> to;
        const Id* owner;
    };

    void warn(const QString& message) {
        constexpr int kMostWarnings = 20;
        if (m_warnings.size() < kMostWarnings && !m_warnings.contains(message)) {
            m_warnings.append(message);
        }
    }

    template <class T>
    static T& appendTo(std::vector<T>& values) {
        return values.emplace_back();
    }

    template <class T>
    T& appendTo(std::vector<Shared<T>>& values) {
        T& item = values.emplace_back(T()).edit();
        m_owner = &item.id;
        return item;
    }

    template <class T>
    void readFields(const JsonPlace& place, T& value, Keys& known) {
        forEachField<T>([&]<class Form>(const char* key, auto member, Presence presence, Form form,
                                        const Setting&) {
            known.emplace_back(key);
            if constexpr (std::is_same_v<Form, AsOwnId>) {
                m_ownIds.push_back(&(value.*member));
            }
            if (presence == Required || place.member(key)) {
                read(place.required(key), value.*member, form);
            }
        });
    }

    template <class T, class Form>
    void read(const JsonPlace& place, std::optional<T>& value, Form form) {
        read(place, value.emplace(), form);
    }

    template <class Form>
    void read(const JsonPlace& place, QStringList& values, Form form) {
        place.expect(place.value.is_array(), "a list of strings");
        for (std::size_t i = 0; i < place.value.size(); ++i) {
            read(place.item(i), values.emplace_back(), form);
        }
    }

    template <class T, class Form>
    void read(const JsonPlace& place, T& value, Form) {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(place.choice(wordsOf(value)));
        } else {
            readObject(place, value);
        }
    }

    void read(const JsonPlace& place, Frame& frame, AsIs) {
        readObject(place, frame);
        if (!place.member("offset")) {
            frame.offset = centredOffset(frame.rect.size());
        }
    }

    void read(const JsonPlace& place, Sheet& sheet, AsIs) {
        readObject(place, sheet);
        if (!place.member("name")) {
            sheet.name = QFileInfo(sheet.paths.value(0)).completeBaseName();
        }
        // Changed art must not replace rectangles that somebody typed in.
        if (!place.member("slicing") && !sheet.frames.empty()) {
            sheet.slicing.mode = Slicing::Mode::Manual;
        }
        for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
            if (!place.required("frames").item(i).member("name")) {
                sheet.frames[i].name = sheet.name + '_' + QString::number(i);
            }
        }
    }

    void read(const JsonPlace& place, Step& step, AsIs) {
        readObject(place, step, {kFramesKey});
        const auto frames = place.member(kFramesKey);
        if (!frames) {
            place.required("frame");
            return;
        }
        place.expect(!place.member("frame"), R"(either "frame" or "frames")");
        frames->expect(frames->value.is_array() && !frames->value.empty(),
                       "a frame for each facing");
        step.otherFrames.resize(frames->value.size() - 1);
        std::size_t facing = 0;
        forEachFrame(step, [&](Id& frame) { read(frames->item(facing++), frame, AsLink::Frame); });
    }

    void read(const JsonPlace& place, Node& node, AsIs) {
        node.data = nodeOfType(place.required("type"));
        Keys known{"type"};
        std::visit([&](auto& data) { readFields(place, data, known); }, node.data);
        readObject(place, node, std::move(known));
    }

    void read(const JsonPlace& place, Marker& marker, AsIs) {
        if (const auto time = place.member("time")) {
            marker.unit = Marker::Unit::Time;
            read(*time, marker.at, AsTime());
        } else {
            marker.at = place.required("frame").integer();
        }
    }

    static void read(const JsonPlace& place, bool& value, AsIs) {
        place.expect(place.value.is_boolean(), "true or false");
        value = place.value.get<bool>();
    }

    static void read(const JsonPlace& place, int& value, AsIs) { value = place.integer(); }
    static void read(const JsonPlace& place, double& value, AsIs) { value = place.number(); }
    static void read(const JsonPlace& place, QString& value, AsIs) { value = place.text(); }

    static void read(const JsonPlace& place, float& value, AsIs) {
        place.expect(std::abs(place.number()) <= 1e9, "a smaller number");
        value = static_cast<float>(place.number());
    }

    static void read(const JsonPlace& place, QPoint& point, AsIs) {
        place.expectList(2, "[x, y]");
        point = {place.item(0).integer(), place.item(1).integer()};
    }

    static void read(const JsonPlace& place, QPointF& point, AsIs) {
        place.expectList(2, "[x, y]");
        point = {place.item(0).number(), place.item(1).number()};
    }

    static void read(const JsonPlace& place, Pair& pair, AsIs) {
        place.expectList(2, "[x, y]");
        pair = {place.item(0).number(), place.item(1).number()};
    }

    template <class T, class Form>
    void read(const JsonPlace& place, Range<T>& range, Form form) {
        place.expectList(2, "[least, most]");
        read(place.item(0), range.least, form);
        read(place.item(1), range.most, form);
    }

    static void read(const JsonPlace& place, QSize& size, AsIs) {
        place.expectList(2, "[width, height]");
        size = {place.item(0).integer(), place.item(1).integer()};
    }

    static void read(const JsonPlace& place, QRect& rect, AsIs) {
        place.expectList(4, "[x, y, width, height]");
        rect = {place.item(0).integer(), place.item(1).integer(), place.item(2).integer(),
                place.item(3).integer()};
    }

    static void read(const JsonPlace& place, std::array<double, 3>& values, AsIs) {
        place.expect(place.value.is_array() && place.value.size() <= values.size(),
                     "a list of up to three numbers");
        for (std::size_t i = 0; i < place.value.size(); ++i) {
            values[i] = place.item(i).number();
        }
    }

    void read(const JsonPlace& place, Ticks& time, AsTime) {
        const auto parsed =
            place.value.is_string() ? parseTime(place.text(), m_frameRate) : std::nullopt;
        place.expect(parsed.has_value(), R"(a time such as "50ms", "0.4s" or "1/60s")");
        time = *parsed;
    }

    static void read(const JsonPlace& place, QRgb& color, AsColor) {
        static const QRegularExpression kPattern("^#([0-9a-fA-F]{6})([0-9a-fA-F]{2})?$");
        const auto match = kPattern.match(place.text());
        place.expect(match.hasMatch(), R"(a colour such as "#ff00ff")");
        const QString alpha = match.capturedLength(2) > 0 ? match.captured(2) : "ff";
        color = (alpha + match.captured(1)).toUInt(nullptr, 16);
    }

    static void read(const JsonPlace& place, ColorSwaps& swaps, AsColor form) {
        place.expect(place.value.is_object(), R"(colours such as {"#e0a080": "#80c060"})");
        for (auto swap = place.value.begin(); swap != place.value.end(); ++swap) {
            QRgb from = 0;
            read({json(swap.key()), &place, swap.key().c_str()}, from, form);
            read({*swap, &place, swap.key().c_str()}, swaps[from], form);
        }
    }

    static void read(const JsonPlace& place, std::uint64_t& hash, AsHash) {
        bool isNumber = false;
        hash = place.text().toULongLong(&isNumber, 16);
        place.expect(isNumber, "hexadecimal digits");
    }

    static void read(const JsonPlace& place, std::uint8_t& bits, AsInherit) {
        place.expect(place.value.is_array(), "a list of strings");
        bits = 0;
        for (std::size_t i = 0; i < place.value.size(); ++i) {
            bits |= 1U << place.item(i).choice(kInheritWords);
        }
    }

    void read(const JsonPlace& place, QString& path, AsPath) {
        const QString link = place.text();
        place.expect(!link.contains(QChar::Null), "a path");
        path = link.isEmpty() ? link : resolveLink(link, m_folder, m_index, LooseLinks::Absolute);
    }

    void read(const JsonPlace& place, Id& id, AsOwnId) {
        place.expect(place.integer() >= 0, "an id");
        id = static_cast<Id>(place.integer());
        m_highestId = std::max(m_highestId, id);
    }

    void read(const JsonPlace& place, Id& id, AsLink kind) {
        if (place.value.is_number()) {
            read(place, id, AsOwnId());
            m_links.push_back({&id, kind, id, m_owner});
        } else {
            m_links.push_back({&id, kind, place.text(), m_owner});
        }
    }

    QString m_folder;
    FolderIndex m_index;
    int m_frameRate;
    Id m_highestId = kNoId;
    std::vector<Id*> m_ownIds;
    /// The id of the sheet, clip or other item that is being read.
    const Id* m_owner = nullptr;
    std::vector<Link> m_links;
    QStringList m_warnings;
};

} // namespace

Project projectFromJson(const QByteArray& bytes, const QString& path, QStringList* warnings) {
    try {
        const json document = currentDocument(bytes);
        const JsonPlace top{document};
        Project project;
        if (const auto frameRate = top.member("frameRate")) {
            project.frameRate = frameRate->integer();
        }
        if (const auto nextId = top.member("nextId")) {
            project.nextId = static_cast<Id>(std::max(nextId->integer(), 1));
        }
        ProjectReader reader(QFileInfo(path).path(), project.frameRate);
        reader.readObject(top, project, {"format", "version", "nextId"});
        const LinkTargets targets(project);
        reader.settleIds(project);
        reader.resolveLinks(project, targets);
        requireWithinLimits(project);
        if (warnings) {
            for (const QString& warning : reader.warnings()) {
                warnings->append(path + ": " + warning);
            }
        }
        return project;
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

} // namespace ks
