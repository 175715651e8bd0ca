#pragma once

#include <QCoreApplication>

namespace ks {

/// Lends tr() to functions that belong to no QObject: `CoreText::tr("...")`.
class CoreText {
    Q_DECLARE_TR_FUNCTIONS(ks::CoreText)
};

} // namespace ks
