#pragma once

#include <QMimeData>
#include <QStringList>
#include <QUrl>

namespace ks {

/// The files and folders that another program has dragged here.
inline QStringList droppedPaths(const QMimeData& mime) {
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace ks
