#include "formats/import/atlases/xml_file.h"

#include <QRegularExpression>

#include <algorithm>

namespace ks::art {
namespace {

Value readPlistValue(const ArtFile& file, pugi::xml_node element, int depth) {
    const std::string_view name = element.name();
    if (name != "dict" && name != "array") {
        return {.type = Value::Type::Scalar,
                .text = QString::fromUtf8(name == "true" ? "true" : element.child_value())};
    }
    if (depth > limits::kNesting) {
        file.refuse(CoreText::tr("it nests deeper than the limit of %1").arg(limits::kNesting));
    }
    Value value{.type = name == "dict" ? Value::Type::Object : Value::Type::List};
    QString key;
    for (const pugi::xml_node child : element.children()) {
        if (std::string_view(child.name()) == "key") {
            key = QString::fromUtf8(child.child_value());
        } else if (child.type() == pugi::node_element) {
            value.items.push_back(readPlistValue(file, child, depth + 1));
            value.items.back().key = key;
        }
    }
    return value;
}

} // namespace

XmlFile::XmlFile(const ArtFile& file) {
    const QByteArray text = file.text();
    pugi::xml_parse_result result = parse(text);
    // The engines need no space between attributes.
    if (result.status == pugi::status_bad_attribute) {
        static const QRegularExpression crowded(R"((="[^"]*+")(?=[A-Za-z]))");
        result = parse(QString::fromUtf8(text).replace(crowded, R"(\1 )").toUtf8());
    }
    if (!result) {
        file.refuse(placeAt(result.offset),
                    CoreText::tr("this is not valid XML: %1").arg(result.description()));
    }
}

pugi::xml_parse_result XmlFile::parse(const QByteArray& text) {
    m_lineEnds.clear();
    for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
        m_lineEnds.push_back(end);
    }
    return m_document.load_buffer(text.constData(), text.size(), pugi::parse_default,
                                  pugi::encoding_utf8);
}

QString XmlFile::placeAt(std::ptrdiff_t offset) const {
    const auto linesBefore = std::ranges::lower_bound(m_lineEnds, offset) - m_lineEnds.begin();
    return CoreText::tr("line %1").arg(linesBefore + 1);
}

Value attributesOf(pugi::xml_node element) {
    Value object{.type = Value::Type::Object};
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (*attribute.value() != 0) {
            object.items.push_back({.key = QString::fromUtf8(attribute.name()),
                                    .type = Value::Type::Scalar,
                                    .text = QString::fromUtf8(attribute.value())});
        }
    }
    return object;
}

QByteArray xmlRootOf(const QByteArray& bytes) {
    constexpr qsizetype kHeadBytes = 64 * 1024;
    const QByteArray text = peekAtText(bytes.left(kHeadBytes)).trimmed();
    pugi::xml_document document;
    // What was parsed before a fault stays in the document.
    if (text.startsWith('<')) {
        document.load_buffer(text.constData(), text.size(), pugi::parse_minimal,
                             pugi::encoding_utf8);
    }
    return document.document_element().name();
}

Value parsePlist(const ArtFile& file) {
    const XmlFile xml(file);
    const auto isElement = [](pugi::xml_node node) { return node.type() == pugi::node_element; };
    return readPlistValue(file, xml.root().find_child(isElement), 0);
}

} // namespace ks::art
