#pragma once

#include <QImage>

#include <optional>
#include <vector>

/// Pictures and animations made for tests and as seeds for fuzzing.
namespace ks::test {

/// One letter a pixel, with rows split by '/': R, G, B, W and K are opaque red, green, blue, white
/// and black, r is red at half opacity, and '.' is transparent.
QImage pictureOf(const QString& letters);
/// The reverse, with '?' for any other colour.
QString lettersOf(const QImage& picture);

/// With one of Qt's writers.
QByteArray encoded(const QImage& picture, const char* format = "png");

struct AnimationPatch {
    QString letters;
    QPoint at;
    int milliseconds = 100;
    /// In the format's own numbering.
    int disposal = 0;
    /// APNG: blend rather than replace. GIF: interlace.
    bool option = false;
};

/// `loops` is the NETSCAPE count, if there is one.
QByteArray gifFile(QSize size, const std::vector<AnimationPatch>& patches,
                   std::optional<int> loops = 0);
/// `poster` is a first picture that is no part of the animation.
QByteArray apngFile(QSize size, const std::vector<AnimationPatch>& patches, int plays = 0,
                    const QString& poster = {});
/// Each patch is a whole frame.
QByteArray webpFile(const std::vector<AnimationPatch>& patches, int loops = 0);

/// A PNG of the given header and filtered rows, with `chunks` (type, then data) before them.
QByteArray rawPngFile(QSize size, int depth, int colorType, const QByteArray& rows,
                      const QByteArrayList& chunks = {});

/// `rows` as stored, from the bottom up unless the height is negative.
QByteArray bmpFile(QSize size, int bits, int headerSize, const QByteArray& rows,
                   const std::vector<std::uint32_t>& masks = {});

struct TgaLayout {
    int type = 2;
    int bits = 32;
    int descriptor = 0x28;
    QByteArray id;
    /// Three bytes a colour.
    QByteArray palette;
};
QByteArray tgaFile(QSize size, const TgaLayout& layout, const QByteArray& pixels);

} // namespace ks::test
