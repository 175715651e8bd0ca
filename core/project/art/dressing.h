#pragma once

#include "project/art/art.h"
#include "project/art/recolorer.h"
#include "project/model/project.h"

namespace ks {

/// How many times as wide and as high a skin's picture is as its sheet's, or 0 if it does not fit.
int skinScale(QSize sheet, QSize skin);

/// What a skin shows for one sheet, with its colours swapped.
struct SkinPicture {
    LeanPicture picture;
    int scale = 1;

    /// The frame as it is cut from this picture, with the offset that centres it on the frame.
    Frame cut(const Frame& frame) const;
};

/// By the sheet's id. It leaves out the sheets for which the skin has no picture that fits.
QHash<Id, SkinPicture> skinPictures(const Project& project, const ArtLibrary& art, const Skin& skin,
                                    Recolorer& recolorer);

/// Lays the skins of one outfit over each other, as the runtime draws them. Threads may share it.
class Dresser {
public:
    struct Dressed {
        /// As Format_RGBA8888, and as large as the largest of its layers.
        QImage picture;
        /// Where its top-left corner lies, from the frame's.
        QPoint corner;
    };

    Dresser(const Project& project, const ArtLibrary& art, const std::vector<Id>& outfit,
            Recolorer& recolorer);

    /// Whether the outfit changes anything on that sheet.
    bool changes(Id sheet) const;
    /// Where dress() would put its picture, from the frame's top-left corner.
    QRect bounds(Id sheet, const Frame& frame) const;
    Dressed dress(Id sheet, const Frame& frame) const;

private:
    /// From back to front.
    std::vector<SkinPicture> layersOf(Id sheet) const;

    ArtLibrary m_art;
    /// One for each slot.
    std::vector<QHash<Id, SkinPicture>> m_slots;
    std::size_t m_body = 0;
};

} // namespace ks
