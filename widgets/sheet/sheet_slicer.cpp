#include "widgets/sheet/sheet_slicer.h"

#include "editing/document.h"
#include "project/edits/frame_edits.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "slicing/cells.h"
#include "slicing/color_key.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/sheet/shown_sheet.h"

#include <algorithm>
#include <tuple>

namespace ks {
namespace {

void abandon(const Jobs::Handle& job) {
    if (job) {
        job->cancel();
    }
}

/// Leaves out what is only noted about the art, which changes without an edit.
bool sameEdits(const Frame& a, const Frame& b) {
    return std::tie(a.id, a.name, a.rect, a.offset, a.sockets, a.hitboxes) ==
           std::tie(b.id, b.name, b.rect, b.offset, b.sockets, b.hitboxes);
}

} // namespace

SheetSlicer::SheetSlicer(EditorContext& context, QObject* parent)
    : QObject(parent), m_context(context) {
    const Document* document = &context.document();
    for (const auto signal :
         {&Document::projectChanged, &Document::artChanged, &Document::selectionChanged}) {
        connect(document, signal, this, &SheetSlicer::followArt);
    }
    connect(document, &Document::opened, this, [this] {
        abandon(m_cutting);
        m_trial = {};
    });
}

void SheetSlicer::setActive(bool active) {
    m_active = active;
    followArt();
}

void SheetSlicer::followArt() {
    if (!m_active) {
        return;
    }
    const Sheet* sheet = shownSheet(m_context.document());
    const SheetArt art = sheet ? m_context.document().art().value(sheet->id) : SheetArt();
    const LeanPicture picture =
        sheet && art.error.isEmpty() && !hasOwnFrames(*sheet) ? art.image : LeanPicture();
    if (std::exchange(m_guessedPicture, picture.cacheKey()) == picture.cacheKey()) {
        return;
    }
    abandon(m_guessing);
    m_guesses.clear();
    emit guessesChanged();
    if (picture.isNull()) {
        return;
    }
    m_guessing = m_context.jobs().run(
        tr("Looking for frames in %1").arg(sheet->name), this,
        [picture, path = sheet->paths.value(0)](Progress& progress) {
            return guessSlicings(picture.whole(), path, &progress);
        },
        [this](std::vector<SliceGuess> guesses) {
            m_guesses = std::move(guesses);
            emit guessesChanged();
        });
}

void SheetSlicer::takeGuess(const SliceGuess& guess) {
    if (const Sheet* sheet = shownSheet(m_context.document())) {
        apply(tr("Slice %1").arg(sheet->name), {sheet->id, sheet->key, guess});
    }
}

void SheetSlicer::setGrid(const Grid& grid, bool keepsEmpty) {
    const Sheet* sheet = shownSheet(m_context.document());
    if (sheet == nullptr) {
        return;
    }
    try {
        const QImage picture = m_context.document().art().value(sheet->id).image.whole();
        const Slicing slicing{Slicing::Mode::Grid, grid, keepsEmpty};
        apply(tr("Slice %1").arg(sheet->name),
              {sheet->id, sheet->key, {slicing, sliceFrames(picture, slicing)}}, "sheet.grid");
    } catch (const Error& error) {
        m_context.showStatus(tr("%1: %2").arg(sheet->name, error.message()));
    }
}

void SheetSlicer::setKey(std::optional<QRgb> key) {
    Document& document = m_context.document();
    const Sheet* sheet = shownSheet(document);
    if (sheet == nullptr || sheet->key == key) {
        return;
    }
    const QString name = key ? tr("Set Colour Key") : tr("Remove Colour Key");
    const Id id = sheet->id;
    const Slicing slicing = sheet->slicing;
    const LeanPicture source = document.art().value(id).source;
    if (key && slicing.mode == Slicing::Mode::Whole && sheet->frames.size() == 1) {
        // A picture is often whole only because its key was not known.
        applyLater(name, [id, key, source, path = sheet->paths.value(0)](Progress& progress) {
            return Cut{id, key,
                       guessSlicings(applyColorKey(source.whole(), key), path, &progress).front()};
        });
        return;
    }
    if (slicing.mode == Slicing::Mode::Whole || slicing.mode == Slicing::Mode::Manual) {
        document.edit(name, [&](Project& project) { editSheet(project, id).key = key; });
        return;
    }
    // The key decides which cells are empty and where the islands are.
    applyLater(name, [id, key, slicing, source](Progress&) {
        return Cut{id, key, {slicing, sliceFrames(applyColorKey(source.whole(), key), slicing)}};
    });
}

void SheetSlicer::detectAgain() {
    const Sheet* sheet = shownSheet(m_context.document());
    if (sheet == nullptr) {
        return;
    }
    applyLater(tr("Slice %1").arg(sheet->name),
               [id = sheet->id, path = sheet->paths.value(0),
                source = m_context.document().art().value(sheet->id).source](Progress& progress) {
                   const std::optional<QRgb> key = detectColorKey(source.whole());
                   return Cut{
                       id, key,
                       guessSlicings(applyColorKey(source.whole(), key), path, &progress).front()};
               });
}

void SheetSlicer::applyLater(const QString& name, const std::function<Cut(Progress&)>& work) {
    abandon(m_cutting);
    m_cutting = m_context.jobs().run(name, this, work, [this, name](const Cut& cut) {
        // A gesture that has begun meanwhile is not this one's.
        m_context.document().commitGesture();
        apply(name, cut);
    });
}

bool SheetSlicer::continuesTrial(const Project& project, Id sheet) const {
    return m_trial.sheet == sheet && project.clips == m_trial.after.clips &&
           std::ranges::equal(findSheet(project, sheet)->frames,
                              findSheet(m_trial.after, sheet)->frames, sameEdits);
}

void SheetSlicer::apply(const QString& name, const Cut& cut, const QString& mergeKey) {
    Document& document = m_context.document();
    if (findSheet(document.project(), cut.sheet) == nullptr) {
        return;
    }
    const Project before =
        continuesTrial(document.project(), cut.sheet) ? m_trial.before : document.project();
    const auto change = [&](Project& project) {
        Sheet& sheet = editSheet(project, cut.sheet);
        sheet.key = cut.key;
        sheet.frames = findSheet(before, cut.sheet)->frames;
        project.clips = before.clips;
        reslice(project, cut.sheet, cut.result.slicing, cut.result.frames);
    };
    if (document.isInGesture() ? document.updateGesture(change)
                               : document.edit(name, change, mergeKey)) {
        m_trial = {cut.sheet, before, document.project()};
    }
}

} // namespace ks
