#pragma once

#include "project/queries/lookup.h"

#include <QCoreApplication>

namespace ks {

/// As kindName(), in the user's language.
inline QString kindTitle(const NodeData& data) {
    return QCoreApplication::translate("ks::schema", qPrintable(kindName(data)));
}

} // namespace ks
