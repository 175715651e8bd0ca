#include "project/files/files.h"
#include "project/files/project_file.h"
#include "project/json/json_text.h"
#include "project/json/link_names.h"
#include "project/queries/lookup.h"
#include "project/time/time_text.h"

#include <QColor>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace ks {
namespace {

using namespace schema;
using OrderedJson = nlohmann::ordered_json;

class ProjectWriter {
public:
    ProjectWriter(const Project& project, QString folder)
        : m_links(project), m_brokenLinks(project.brokenLinks), m_folder(std::move(folder)) {}

    template <class T>
    void addFields(OrderedJson& object, const T& value) {
        [[maybe_unused]] static const T kDefaults{};
        forEachField<T>([&](const char* key, auto member, Presence presence, auto form,
                            const Setting&) {
            if (presence == Usual || presence == Required || value.*member != kDefaults.*member) {
                object[key] = write(value.*member, form);
                needVersion(presence == SinceVersion2 ? 2 : 1);
            }
        });
    }

    template <class T, class Form>
    OrderedJson write(const std::vector<T>& values, Form form) {
        return writeList(values, form);
    }

    Id highestId() const { return m_highestId; }
    /// The earliest that can hold what has been written.
    std::uint32_t version() const { return m_version; }

private:
    void needVersion(std::uint32_t version) { m_version = std::max(m_version, version); }
    template <class List, class Form>
    OrderedJson writeList(const List& values, Form form) {
        OrderedJson list = OrderedJson::array();
        for (const auto& value : values) {
            list.push_back(write(value, form));
        }
        return list;
    }

    template <class Form>
    OrderedJson write(const QStringList& values, Form form) {
        return writeList(values, form);
    }

    template <class T, class Form>
    OrderedJson write(const std::optional<T>& value, Form form) {
        return write(*value, form);
    }

    template <class T>
    OrderedJson write(const Shared<T>& value, AsIs form) {
        return write(*value, form);
    }

    template <class T, class Form>
    OrderedJson write(const T& value, Form) {
        if constexpr (std::is_enum_v<T>) {
            return wordsOf(value).at(static_cast<std::size_t>(value));
        } else if constexpr (std::is_integral_v<T>) {
            return value;
        } else {
            OrderedJson object = OrderedJson::object();
            addFields(object, value);
            return object;
        }
    }

    OrderedJson write(const Frame& frame, AsIs) {
        // Version 1 has no sheet that is taller than a picture.
        needVersion(frame.rect.bottom() >= limits::kPictureSide ? 2 : 1);
        OrderedJson object;
        addFields(object, frame);
        return object;
    }

    OrderedJson write(const Step& step, AsIs) {
        OrderedJson object;
        if (!step.otherFrames.empty()) {
            needVersion(2);
            forEachFrame(
                step, [&](Id frame) { object[kFramesKey].push_back(write(frame, AsLink::Frame)); });
        }
        addFields(object, step);
        if (!step.otherFrames.empty()) {
            object.erase("frame");
        }
        return object;
    }

    OrderedJson write(const Node& node, AsIs) {
        needVersion(versionOfKind(node.data.index()));
        OrderedJson object{{"type", kindName(node.data).toLower().toStdString()}};
        std::visit([&](const auto& data) { addFields(object, data); }, node.data);
        addFields(object, node);
        return object;
    }

    OrderedJson write(const Marker& marker, AsIs) {
        if (marker.unit == Marker::Unit::Frame) {
            return {{"frame", marker.at}};
        }
        return {{"time", write(marker.at, AsTime())}};
    }

    OrderedJson write(const std::array<double, 3>& values, AsIs form) {
        return writeList(std::span(values).first(values[2] == 0 ? 2 : 3), form);
    }

    OrderedJson write(QPointF point, AsIs form) {
        return writeList(std::array{point.x(), point.y()}, form);
    }

    OrderedJson write(Pair pair, AsIs form) { return write(pointOf(pair), form); }

    template <class T, class Form>
    OrderedJson write(const Range<T>& range, Form form) {
        return writeList(std::array{range.least, range.most}, form);
    }

    static OrderedJson write(double value, AsIs) {
        const bool isWhole = std::abs(value) < 1e15 && value == std::trunc(value);
        return isWhole ? OrderedJson(static_cast<std::int64_t>(value)) : OrderedJson(value);
    }

    /// 0.42, not the 0.41999998688697815 that the float really is.
    static OrderedJson write(float value, AsIs form) {
        const double brief = QString::number(value, 'g', 6).toDouble();
        return write(static_cast<float>(brief) == value ? brief : double{value}, form);
    }

    static OrderedJson write(const QString& text, AsIs) { return text.toStdString(); }
    static OrderedJson write(QPoint point, AsIs) { return {point.x(), point.y()}; }
    static OrderedJson write(QSize size, AsIs) { return {size.width(), size.height()}; }
    static OrderedJson write(Ticks time, AsTime) { return exactTime(time).toStdString(); }

    static OrderedJson write(const QRect& rect, AsIs) {
        return {rect.x(), rect.y(), rect.width(), rect.height()};
    }

    static OrderedJson write(std::uint64_t hash, AsHash) {
        return QString::number(hash, 16).toStdString();
    }

    static OrderedJson write(QRgb color, AsColor) {
        QString text = QColor(color).name();
        if (qAlpha(color) != 255) {
            text += QString::number(qAlpha(color), 16).rightJustified(2, '0');
        }
        return text.toStdString();
    }

    static OrderedJson write(const ColorSwaps& swaps, AsColor form) {
        OrderedJson object = OrderedJson::object();
        for (const auto& [from, to] : swaps) {
            object[write(from, form).get<std::string>()] = write(to, form);
        }
        return object;
    }

    static OrderedJson write(std::uint8_t bits, AsInherit) {
        OrderedJson words = OrderedJson::array();
        for (std::size_t bit = 0; bit < kInheritWords.size(); ++bit) {
            if (bits & (1U << bit)) {
                words.push_back(kInheritWords[bit]);
            }
        }
        return words;
    }

    OrderedJson write(const QString& path, AsPath) {
        const bool asItIs = m_folder.isEmpty() || path.isEmpty();
        const QString link = asItIs ? path : relativePath(path, m_folder);
        return (link.isEmpty() && !asItIs ? "." : link).toStdString();
    }

    OrderedJson write(Id id, AsOwnId) {
        m_highestId = std::max(m_highestId, id);
        return id;
    }

    OrderedJson write(Id id, AsLink kind) {
        if (const auto broken = m_brokenLinks.find(id); broken != m_brokenLinks.end()) {
            return write(broken->second, AsIs());
        }
        const QString name = m_links.nameOf(kind, id);
        return name.isEmpty() ? write(id, AsOwnId()) : write(name, AsIs());
    }

    LinkNames m_links;
    const std::map<Id, QString>& m_brokenLinks;
    QString m_folder;
    Id m_highestId = kNoId;
    std::uint32_t m_version = 1;
};

/// Gives each frame, step, node and so on a line of its own, so that a change touches few lines.
void layOut(const OrderedJson& value, std::size_t indent, std::string& out) {
    if (!value.is_structured()) {
        out += value.dump();
        return;
    }
    constexpr std::size_t kMostInline = 5;
    const bool tall = !value.empty() &&
                      (indent == 0 || (value.is_array() &&
                                       (value.front().is_object() || value.size() > kMostInline)));
    const std::size_t inner = tall ? indent + 2 : indent;
    out += value.is_array() ? '[' : '{';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin()) {
            out += tall ? "," : ", ";
        }
        if (tall) {
            out.append(1, '\n').append(inner, ' ');
        }
        if (value.is_object()) {
            out.append(1, '"').append(item.key()).append("\": ");
        }
        layOut(*item, inner, out);
    }
    if (tall) {
        out.append(1, '\n').append(indent, ' ');
    }
    out += value.is_array() ? ']' : '}';
}

QByteArray textOf(const OrderedJson& document) {
    std::string text;
    layOut(document, 0, text);
    QByteArray bytes = QByteArray::fromStdString(text + '\n');
    requireReadableSize(bytes);
    return bytes;
}

OrderedJson fileHeading() {
    OrderedJson heading{{"format", kFormatName}, {"version", nullptr}};
    // An object that grows copies all that it holds.
    constexpr std::size_t kMostKeys = 16;
    heading.get_ref<OrderedJson::object_t&>().reserve(kMostKeys);
    return heading;
}

} // namespace

QByteArray projectToJson(const Project& project, const QString& folder) {
    ProjectWriter writer(project, folder);
    OrderedJson document = fileHeading();
    writer.addFields(document, project);
    document["version"] = writer.version();
    Id nextId = project.nextId;
    while (project.brokenLinks.contains(nextId - 1)) {
        --nextId; // Reading gives broken links their ids again.
    }
    // Usually left out, because any two branches that add something would conflict over it.
    if (nextId > writer.highestId() + 1) {
        document["nextId"] = nextId;
    }
    return textOf(document);
}

} // namespace ks
