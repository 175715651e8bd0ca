#include "formats/import/atlases/value.h"

#include "formats/import/atlases/atlas.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace ks::art {
namespace {

Value readPlistValue(QXmlStreamReader& xml, int depth) {
    const QString element = xml.name().toString();
    if (element != u"dict" && element != u"array") {
        const QString text = xml.readElementText();
        return {.type = Value::Type::Scalar, .text = element == u"true" ? element : text};
    }
    if (depth > limits::kNesting) {
        xml.raiseError(CoreText::tr("it nests deeper than the limit of %1").arg(limits::kNesting));
    }
    Value value{.type = element == u"dict" ? Value::Type::Object : Value::Type::List};
    QString key;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"key") {
            key = xml.readElementText();
        } else {
            value.items.push_back(readPlistValue(xml, depth + 1));
            value.items.back().key = key;
        }
    }
    return value;
}

} // namespace

const Value& Value::operator[](QStringView name) const {
    static const Value absent;
    const auto found =
        std::ranges::find_if(items, [&](const Value& item) { return item.key == name; });
    return found == items.end() ? absent : *found;
}

double Value::number(const QString& name, std::optional<double> fallback) const {
    const Value& member = (*this)[name];
    if (!member.isPresent() && fallback) {
        return *fallback;
    }
    return numberIn(member.text, name);
}

int Value::pixels(const QString& name, std::optional<int> fallback) const {
    return wholePixels(number(name, fallback));
}

bool Value::flag(QStringView name) const {
    return meansTrue((*this)[name].text);
}

bool meansTrue(QStringView text) {
    const QString word = text.trimmed().toString().toLower();
    return word == u"true" || word == u"1" || word == u"yes";
}

Value parsePlist(const ArtFile& file) {
    QXmlStreamReader xml(QString::fromUtf8(decodeText(file.bytes())).trimmed());
    Value root;
    if (xml.readNextStartElement() && xml.readNextStartElement()) {
        root = readPlistValue(xml, 0);
    }
    requireWellFormed(file, xml);
    return root;
}

void requireWellFormed(const ArtFile& file, const QXmlStreamReader& xml) {
    if (xml.hasError()) {
        file.refuse(CoreText::tr("line %1").arg(xml.lineNumber()), xml.errorString());
    }
}

QString xmlRootOf(const QByteArray& bytes) {
    QXmlStreamReader xml(QString::fromUtf8(decodeText(bytes)).trimmed());
    return xml.readNextStartElement() ? xml.name().toString() : QString();
}

} // namespace ks::art
