#include "formats/import/aseprite/aseprite.h"

#include "formats/import/art_import.h"
#include "formats/import/aseprite/flattener.h"
#include "formats/import/reading/composition.h"
#include "formats/import/reading/frame_store.h"

#include <QSet>

namespace ks::art {
namespace {

bool holdsArt(const ase::Layer& layer) {
    return layer.type != ase::Layer::Type::Group && !layer.reference;
}

std::vector<ArtLayer> layersOf(const ase::Document& document) {
    std::vector<ArtLayer> layers;
    for (const ase::Layer& layer : document.layers) {
        if (holdsArt(layer)) {
            layers.push_back({layer.path, layer.visible});
        }
    }
    return layers;
}

/// A layer that was chosen shows even if the file hides it. A chosen group brings those of its
/// layers that are not hidden.
std::vector<bool> shownLayers(const ArtFile& file, const ase::Document& document) {
    const std::optional<QStringList>& chosen = file.reading().layers;
    QSet<QString> unmet = chosen ? QSet<QString>(chosen->begin(), chosen->end()) : QSet<QString>();
    std::vector<bool> wanted;
    std::vector<bool> shown;
    for (const ase::Layer& layer : document.layers) {
        const bool named = unmet.remove(layer.path);
        wanted.push_back(named || (layer.parent >= 0 && wanted[layer.parent] && !layer.hidden));
        shown.push_back(holdsArt(layer) && (chosen ? wanted.back() : layer.visible));
    }
    for (const QString& path : chosen.value_or(QStringList())) {
        if (unmet.contains(path)) {
            file.warn(CoreText::tr("it has no layer \"%1\"").arg(path));
        }
    }
    return shown;
}

} // namespace

bool isAseprite(const QByteArray& bytes) {
    return bytes.mid(4, 2) == "\xe0\xa5";
}

ArtContent readAseprite(const ArtFile& file) {
    const ase::Document document = ase::parseDocument(file);
    ase::Flattener flattener(file, document, shownLayers(file, document));
    ArtContent content =
        blankFlipbook(file, ArtKind::Aseprite, document.size, std::ssize(document.frames));
    FrameStore store(file);
    for (std::size_t i = 0; i < content.frames.size(); ++i) {
        store.add(i, flattener.flatten(i));
        content.frames[i].duration = document.frames[i].duration;
    }
    store.finish(content);
    const Timeline timeline = wholeTimeline(content.frames.size());
    content.clips = TagPlayer(file, document.tags).allClips(timeline);
    applySlices(file, document.slices, timeline, content.frames);
    content.layers = layersOf(document);
    return content;
}

} // namespace ks::art

namespace ks {

std::vector<ArtLayer> listLayers(const QString& path) {
    art::Reading reading;
    const art::ArtFile file(path, reading);
    return art::isAseprite(file.bytes()) ? art::layersOf(art::ase::parseDocument(file))
                                         : std::vector<ArtLayer>();
}

} // namespace ks
