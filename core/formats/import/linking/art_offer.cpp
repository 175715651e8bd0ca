#include "formats/import/linking/art_offer.h"

#include "formats/import/linking/fingerprints.h"
#include "formats/import/reading/composition.h"

namespace ks::art {
namespace {

Clip timedClip(Clip clip, const std::vector<ArtFrame>& frames) {
    for (Step& step : clip.steps) {
        step.sourceDuration = step.duration > 0 ? step.duration : frames[step.frame].duration;
        step.duration = step.sourceDuration > 0 ? step.sourceDuration : kDefaultStepDuration;
    }
    return clip;
}

template <class Named>
std::vector<Named> withDistinctNames(std::vector<Named> items) {
    FittedNames names;
    for (Named& item : items) {
        item.name = names.take(item.name);
    }
    return items;
}

} // namespace

ArtOffer offerOwnFrames(const ArtContent& content) {
    ArtOffer offer;
    for (const ArtFrame& given : content.frames) {
        Frame& frame = offer.frames.emplace_back(
            Frame{.name = fitName(given.name),
                  .rect = given.rect,
                  .offset = given.offset.value_or(centredOffset(given.rect.size())),
                  .sockets = withDistinctNames(given.sockets),
                  .hitboxes = withDistinctNames(given.hitboxes),
                  .source = fitName(given.source),
                  .fingerprint = fingerprintOf(content.picture, given.rect)});
        frame.sourceMarks = marksOf(frame);
        offer.declared.push_back(given.declared);
    }
    FittedNames tags;
    for (const Clip& given : content.clips) {
        Clip& clip = offer.clips.emplace_back(timedClip(given, content.frames));
        clip.name = given.name.isEmpty() ? QString() : tags.take(given.name);
        clip.sourceTag = clip.name;
    }
    if (offer.clips.empty()) {
        offer.clips = {timedClip(clipOfRange({}, 0, content.frames.size() - 1), content.frames)};
    }
    return offer;
}

ArtOffer offerSlices(const std::vector<QRect>& rects, const LeanPicture& picture) {
    ArtOffer offer{.clips = {offerWholeClip(rects.size())}};
    for (const QRect& rect : rects) {
        offer.frames.push_back({.rect = rect,
                                .offset = centredOffset(rect.size()),
                                .fingerprint = fingerprintOf(picture, rect)});
    }
    return offer;
}

Clip offerWholeClip(std::size_t frameCount) {
    Clip clip;
    for (Id frame = 0; frame < frameCount; ++frame) {
        clip.steps.push_back({.frame = frame});
    }
    return clip;
}

QStringList tagsOf(const std::vector<Clip>& clips) {
    QStringList tags;
    for (const Clip& clip : clips) {
        if (!clip.sourceTag.isEmpty()) {
            tags.append(clip.sourceTag);
        }
    }
    return tags;
}

Clip linkedClip(Clip offered, Id sheet, const std::vector<Frame>& frames) {
    for (Step& step : offered.steps) {
        step.frame = frames.at(step.frame).id;
    }
    offered.sourceSheet = sheet;
    offered.sourceMarks = marksOf(offered);
    return offered;
}

QString fitName(const QString& name) {
    // Three bytes a unit at most, and room for a number.
    constexpr int kLongest = limits::kNameBytes / 4;
    QString fitted = name.left(kLongest).remove(QChar(0));
    if (!fitted.isEmpty() && fitted.back().isHighSurrogate()) {
        fitted.chop(1);
    }
    return fitted;
}

} // namespace ks::art
