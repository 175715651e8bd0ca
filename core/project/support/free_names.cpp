#include "project/support/free_names.h"

namespace ks {

QString FreeNames::take(const QString& wanted) {
    return isTaken(wanted) ? takeNumbered(wanted, 2) : *m_taken.insert(wanted);
}

QString FreeNames::takeNumbered(const QString& stem, std::size_t first) {
    std::size_t& number = m_searched[stem];
    number = std::max(number, first);
    QString name;
    do {
        name = stem + '_' + QString::number(number++);
    } while (isTaken(name));
    return *m_taken.insert(name);
}

} // namespace ks
