#include "formats/import/atlases/value.h"

#include <QLocale>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace ks::art {
namespace {

/// The library's own ordered tree takes quadratic time on a large object, and drops repeated names.
class ValueBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    bool null() override { return add({}); }
    bool boolean(bool value) override { return addScalar(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override {
        return addScalar(QString::number(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return addScalar(QString::number(value));
    }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return addScalar(QString::number(value, 'g', QLocale::FloatingPointShortest));
    }
    bool string(string_t& value) override { return addScalar(QString::fromStdString(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Value::Type::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Value::Type::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        m_key = QString::fromStdString(name);
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        m_errorPosition = position;
        m_error = QString::fromUtf8(error.what()).section(" - ", 1).section("; last read", 0, 0);
        return false;
    }

    Value takeRoot() { return std::move(m_open.front().items.front()); }

    [[noreturn]] void refuse(const ArtFile& file, const QByteArray& text) const {
        if (m_open.size() > limits::kNesting) {
            file.refuse(CoreText::tr("it nests deeper than the limit of %1").arg(limits::kNesting));
        }
        const qsizetype line = text.left(m_errorPosition - 1).count('\n') + 1;
        file.refuse(CoreText::tr("line %1").arg(line),
                    CoreText::tr("this is not valid JSON: %1").arg(m_error));
    }

private:
    bool add(Value value) {
        value.key = std::exchange(m_key, {});
        m_open.back().items.push_back(std::move(value));
        return true;
    }
    bool addScalar(const QString& text) { return add({.type = Value::Type::Scalar, .text = text}); }
    bool open(Value::Type type) {
        m_open.push_back({.key = std::exchange(m_key, {}), .type = type});
        return m_open.size() <= limits::kNesting;
    }
    bool close() {
        Value value = std::move(m_open.back());
        m_open.pop_back();
        m_open.back().items.push_back(std::move(value));
        return true;
    }

    std::vector<Value> m_open{1};
    QString m_key;
    QString m_error;
    std::size_t m_errorPosition = 0;
};

/// Old versions of Aseprite wrote a Windows path without escaping its backslashes.
QByteArray withImagePathMended(QByteArray text) {
    const qsizetype key = text.indexOf("\"image\"");
    const qsizetype start = key < 0 ? -1 : text.indexOf('"', key + 7);
    const qsizetype end = start < 0 ? -1 : text.indexOf('"', start + 1);
    if (end > 0) {
        std::replace(text.begin() + start, text.begin() + end, '\\', '/');
    }
    return text;
}

/// Aseprite escapes only quotes and backslashes, so user data can hold raw line breaks and tabs.
QByteArray withControlsEscaped(const QByteArray& text) {
    QByteArray mended;
    bool inString = false;
    bool isEscaped = false;
    for (const char character : text) {
        if (inString && static_cast<unsigned char>(character) < ' ') {
            mended += "\\u00" + QByteArray(1, character).toHex();
        } else {
            mended += character;
        }
        inString = inString != (character == '"' && !isEscaped);
        isEscaped = inString && character == '\\' && !isEscaped;
    }
    return mended;
}

bool buildValue(const QByteArray& text, ValueBuilder& builder) {
    constexpr bool kStrict = true;
    constexpr bool kIgnoreComments = true;
    return nlohmann::json::sax_parse(text.begin(), text.end(), &builder,
                                     nlohmann::json::input_format_t::json, kStrict,
                                     kIgnoreComments);
}

} // namespace

Value parseJson(const ArtFile& file) {
    const QByteArray text = file.text();
    ValueBuilder builder;
    if (buildValue(text, builder)) {
        return builder.takeRoot();
    }
    if (ValueBuilder lenient; buildValue(withControlsEscaped(withImagePathMended(text)), lenient)) {
        return lenient.takeRoot();
    }
    builder.refuse(file, text);
}

} // namespace ks::art
