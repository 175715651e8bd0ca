#include "formats/import/reading/numbered_name.h"

#include "project/support/natural_order.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace ks::art {
namespace {

/// Only this much of a name is searched for its number.
constexpr int kLongestEnding = 32;

QString lastPartOf(const QString& path) {
    return path.mid(path.lastIndexOf('/') + 1);
}

} // namespace

std::optional<NumberedName> splitNumberedName(const QString& name) {
    constexpr int kMostDigits = 15;
    static const QRegularExpression ending(R"((\d+)\)?(@\dx)?(\.[A-Za-z][A-Za-z0-9]*)?$)");
    static const QRegularExpression size(R"((\dx|strip)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match =
        ending.match(name, std::max<qsizetype>(0, name.size() - kLongestEnding));
    if (!match.hasMatch() || match.capturedLength(1) > kMostDigits) {
        return std::nullopt;
    }
    QString stem = name.left(match.capturedStart());
    if (size.match(stem).hasMatch()) {
        return std::nullopt;
    }
    while (!stem.isEmpty() && QStringView(u" _-.:/\\#(").contains(stem.back())) {
        stem.chop(1);
    }
    return NumberedName{stem + match.captured(2), match.captured(1).toLongLong()};
}

std::vector<std::optional<NumberedName>> splitNumberedNames(const QStringList& names) {
    constexpr int kFirstOfFiveDigits = 10'000;
    static const QRegularExpression symbolEnd(R"(\d(\d{4})(\.[A-Za-z][A-Za-z0-9]*)?$)");
    std::vector<std::optional<NumberedName>> plain;
    std::vector<std::optional<NumberedName>> asSymbols;
    QSet<QString> startedSymbols;
    QSet<QString> longRuns;
    QSet<QString> stemsOfSymbols;
    for (const QString& name : names) {
        const auto& split = plain.emplace_back(splitNumberedName(name));
        auto& symbol = asSymbols.emplace_back();
        const auto match =
            symbolEnd.match(name, std::max<qsizetype>(0, name.size() - kLongestEnding));
        if (split && split->number == kFirstOfFiveDigits - 1) {
            longRuns.insert(split->stem);
        }
        if (split && match.hasMatch()) {
            symbol = {name.left(match.capturedStart(1)), match.captured(1).toLongLong()};
            if (symbol->number <= 1) {
                startedSymbols.insert(symbol->stem);
            }
            // Leading zeros alone are only padding.
            if (symbol->number <= 1 && split->number >= kFirstOfFiveDigits) {
                stemsOfSymbols.insert(split->stem);
            }
        }
    }
    for (std::size_t i = 0; i < plain.size(); ++i) {
        if (asSymbols[i] && startedSymbols.contains(asSymbols[i]->stem) &&
            stemsOfSymbols.contains(plain[i]->stem) && !longRuns.contains(plain[i]->stem)) {
            plain[i] = asSymbols[i];
        }
    }
    return plain;
}

QString sequenceKey(const QString& path) {
    const QFileInfo info(path);
    const std::optional<NumberedName> name = splitNumberedName(info.fileName());
    return name ? info.path() + '/' + (name->stem + '/' + info.suffix()).toCaseFolded() : QString();
}

void sortByNumber(QStringList& paths) {
    sortNaturally(paths);
    std::vector<std::pair<qint64, QString>> numbered;
    for (const QString& path : std::as_const(paths)) {
        numbered.emplace_back(splitNumberedName(lastPartOf(path)).value_or(NumberedName{}).number,
                              path);
    }
    std::ranges::stable_sort(numbered, {}, &std::pair<qint64, QString>::first);
    std::ranges::transform(numbered, paths.begin(), &std::pair<qint64, QString>::second);
}

} // namespace ks::art
