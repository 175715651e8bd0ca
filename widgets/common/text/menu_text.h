#pragma once

#include <QString>

namespace ks {

/// A user's name as the text of a menu item or a button, which would read "&" as an access key.
inline QString asMenuText(QString name) {
    return name.replace('&', "&&");
}

} // namespace ks
