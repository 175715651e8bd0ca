#include "project/support/natural_order.h"

#include <algorithm>

namespace ks {
namespace {

bool startsWithDigit(QStringView text) {
    return !text.isEmpty() && text.front() >= '0' && text.front() <= '9';
}

/// Removes the leading digits from `text` and returns them without leading zeros.
QStringView takeNumber(QStringView& text) {
    while (text.startsWith('0')) {
        text = text.sliced(1);
    }
    qsizetype length = 0;
    while (startsWithDigit(text.sliced(length))) {
        ++length;
    }
    const QStringView digits = text.first(length);
    text = text.sliced(length);
    return digits;
}

qsizetype compareLoosely(QStringView a, QStringView b) {
    while (!a.isEmpty() && !b.isEmpty()) {
        qsizetype order = 0;
        if (startsWithDigit(a) && startsWithDigit(b)) {
            const QStringView left = takeNumber(a);
            const QStringView right = takeNumber(b);
            order = left.size() == right.size() ? left.compare(right) : left.size() - right.size();
        } else {
            order = a.front().toCaseFolded().unicode() - b.front().toCaseFolded().unicode();
            a = a.sliced(1);
            b = b.sliced(1);
        }
        if (order != 0) {
            return order;
        }
    }
    return a.size() - b.size();
}

} // namespace

bool naturalLess(QStringView a, QStringView b) {
    const qsizetype order = compareLoosely(a, b);
    return order == 0 ? a < b : order < 0;
}

void sortNaturally(QStringList& names) {
    std::sort(names.begin(), names.end(), naturalLess);
}

QStringList naturalList(const QSet<QString>& names) {
    QStringList list(names.begin(), names.end());
    sortNaturally(list);
    return list;
}

} // namespace ks
