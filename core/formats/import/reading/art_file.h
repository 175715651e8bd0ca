#pragma once

#include "formats/import/reading/art_folders.h"
#include "project/files/files.h"
#include "project/support/progress.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <QImage>
#include <QStringConverter>
#include <QStringList>

#include <functional>
#include <optional>

namespace ks::art {

/// What the reading of one sheet's files shares.
struct Reading {
    /// The Aseprite layers to show. Unset means the visible ones.
    std::optional<QStringList> layers;
    const Progress* progress = nullptr;
    /// The most pixels that any one picture may have.
    std::int64_t pixelLimit = std::int64_t{limits::kPictureSide} * limits::kPictureSide;
    /// Pixels decoded or blended so far.
    std::int64_t work = 0;
    /// Steps made of tags so far.
    std::int64_t tagSteps = 0;
    ArtFolders folders;
    /// The file that an atlas in `folder` means by `link`.
    std::function<QString(const QString& link, const QString& folder)> resolve =
        [listed = folders](const QString& link, const QString& folder) {
            return listed.resolve(link, folder);
        };
    /// Whether one picture alone is still a numbered file, whose frame has its name.
    bool isSequence = false;
    /// Whether numbered files that cannot be read are left out with a warning, and not refused.
    bool skipsBadFiles = false;
    /// Further files of an atlas that has one for each page.
    QStringList morePages;
    /// What to take text for that decodeText() refuses. Only art that release 1 linked needs it.
    std::optional<QStringConverter::Encoding> oldEncoding;
    bool metBadText = false;
    /// Every file that was opened or looked for, also when the reading fails.
    QStringList files;
    QStringList warnings;
    /// The first reason why frames may be missing.
    QString shortfall;
};

/// A file's bytes, and the means to complain about them.
class ArtFile {
public:
    /// Throws Error.
    ArtFile(const QString& path, Reading& reading);
    ArtFile(QString path, QByteArray bytes, Reading& reading);

    const QString& path() const { return m_path; }
    const QByteArray& bytes() const { return m_bytes; }
    /// As decodeText() gives it, or a refusal.
    QByteArray text() const;
    Reading& reading() const { return *m_reading; }

    /// Throws an Error that names the file.
    [[noreturn]] void refuse(const QString& cause) const;
    [[noreturn]] void refuse(const QString& place, const QString& cause) const;
    [[noreturn]] void refuseAsCutShort() const;
    /// For frames that no sheet can hold together.
    [[noreturn]] void refuseAsTooLarge() const;
    void warn(const QString& message) const;
    /// Warns that frames may be missing.
    void warnOfShortfall(const QString& message) const;
    /// The same without a word, for a file that is most likely whole.
    void suspectShortfall(const QString& message) const;
    void throwIfCancelled() const;

    /// Refuses a picture that is empty or past the limits.
    QSize checkedSize(std::int64_t width, std::int64_t height) const;
    /// Counts pixels that are about to be drawn, and refuses a file that would take minutes.
    void addWork(QSize area) const;
    void checkFrameCount(std::int64_t count) const;
    void checkUntrimmedPixels(std::int64_t count) const;
    /// A transparent Format_RGBA8888 picture, or a refusal.
    QImage newPicture(QSize size) const;

private:
    QString m_path;
    QByteArray m_bytes;
    Reading* m_reading;
};

} // namespace ks::art
