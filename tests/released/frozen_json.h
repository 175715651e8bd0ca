#pragma once

#include <QByteArray>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <string>

namespace ks::test {

using Json = nlohmann::json;

/// Later releases may add keys, and differ in the last digits of a number.
inline void expectHolds(const Json& now, const Json& frozen, const std::string& place) {
    if (frozen.is_object()) {
        for (const auto& entry : frozen.items()) {
            ASSERT_TRUE(now.contains(entry.key())) << place << " lost " << entry.key();
            expectHolds(now[entry.key()], entry.value(), place + '/' + entry.key());
        }
    } else if (frozen.is_array()) {
        ASSERT_EQ(now.size(), frozen.size()) << place;
        for (std::size_t index = 0; index < frozen.size(); ++index) {
            expectHolds(now[index], frozen[index], place + '/' + std::to_string(index));
        }
    } else if (frozen.is_number() && now.is_number()) {
        EXPECT_NEAR(now.get<double>(), frozen.get<double>(), 0.002) << place;
    } else {
        EXPECT_EQ(now, frozen) << place;
    }
}

inline Json parsed(const QByteArray& text) {
    return Json::parse(text.toStdString());
}

inline Json parsedLines(const QByteArray& text) {
    return parsed('[' + text.trimmed().replace('\n', ',') + ']');
}

} // namespace ks::test
