#include "formats/import/art_formats.h"
#include "formats/import/art_import.h"
#include "formats/import/linking/art_offer.h"
#include "project/checks/check.h"
#include "project/support/error.h"
#include "tests/fuzz/targets/art_seeds.h"
#include "tests/fuzz/targets/fuzz_targets.h"
#include "tests/support/art_files/atlas_files.h"
#include "tests/support/art_files/picture_files.h"

#include <QTemporaryDir>
#include <QtEndian>

#include <zlib.h>

#include <algorithm>

namespace ks::fuzz {
namespace {

/// Holds the only files that an input can reach, whatever paths it names.
class AtlasFolder {
public:
    AtlasFolder() {
        writeFile(m_folder.filePath("page.png"), test::encoded(test::atlasPage()));
        writeFile(m_folder.filePath("more.json"), test::atlasFile("array.json"));
    }

    QString resolve(const QString& link) const {
        return m_folder.filePath(link == u"page.png" || link == u"more.json" ? link : "missing");
    }

private:
    QTemporaryDir m_folder;
};

void requireSoundContent(const ArtContent& content) {
    for (const PicturePart& part : content.picture.partsIn(content.picture.rect())) {
        require(part.page.format() == QImage::Format_RGBA8888 &&
                    part.page.rect().contains(part.onPage),
                "pixels lie on an RGBA page");
    }
    require(!content.frames.empty(), "art has a frame");
    for (const ArtFrame& frame : content.frames) {
        require(content.picture.rect().contains(frame.rect), "frames lie in the picture");
    }
    for (const Clip& clip : content.clips) {
        for (const Step& step : clip.steps) {
            require(step.frame < content.frames.size(), "steps show frames that exist");
        }
    }
}

void requireUsableProject(const ArtContent& content, const QString& path) {
    art::ArtOffer offer = art::offerOwnFrames(content);
    Project project;
    addArt(project,
           {{.sheet = {.name = "input", .paths = {path}, .frames = std::move(offer.frames)},
             .clips = std::move(offer.clips)}});
    for (const Problem& problem : checkProject(project)) {
        require(problem.severity != Problem::Severity::Error, qPrintable(problem.message));
    }
}

bool importInput(const QByteArray& input) {
    static const AtlasFolder folder;
    // Large pictures take the same paths, only slower.
    art::Reading reading{
        .pixelLimit = 256 * 256,
        .resolve = [](const QString& link, const QString&) { return folder.resolve(link); }};
    const art::ArtFile file(folder.resolve("input"), input, reading);
    try {
        const ArtContent content = art::readContent(file);
        requireSoundContent(content);
        requireUsableProject(content, file.path());
        return true;
    } catch (const Error& error) {
        require(error.message().contains(".json: ") || error.message().contains(".png: ") ||
                    error.message().startsWith(file.path()),
                "a refusal names the file");
        return false;
    }
}

/// Mends the chunks' checksums, which would otherwise stop nearly every input.
bool importPngInput(const QByteArray& input) {
    QByteArray bytes = input;
    for (qsizetype at = 8; at + 12 <= bytes.size();) {
        const qsizetype size = qFromBigEndian<std::uint32_t>(bytes.data() + at);
        if (size > bytes.size() - at - 12) {
            break;
        }
        char* typeAndData = bytes.data() + at + 4;
        qToBigEndian<std::uint32_t>(crc32_z(0, reinterpret_cast<Bytef*>(typeAndData), size + 4),
                                    typeAndData + size + 4);
        at += size + 12;
    }
    return importInput(bytes);
}

} // namespace

Target pngTarget() {
    return {"png", importPngInput, pngSeeds};
}

Target gifTarget() {
    return {"gif", importInput, gifSeeds};
}

Target picturesTarget() {
    return {"pictures", importInput, pictureSeeds};
}

Target asepriteTarget() {
    return {"aseprite", importInput, asepriteSeeds};
}

Target jsonAtlasTarget() {
    return {"json-atlas", importInput, jsonAtlasSeeds};
}

Target otherAtlasesTarget() {
    return {"other-atlases", importInput, otherAtlasSeeds};
}

} // namespace ks::fuzz
