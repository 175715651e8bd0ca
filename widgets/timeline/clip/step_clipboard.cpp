#include "widgets/timeline/clip/step_clipboard.h"

#include "project/edits/clip_edits.h"
#include "project/edits/copies.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace ks {
namespace {

constexpr auto kStepsMimeType = "application/x-kinesprite-steps";

} // namespace

void copyStepsToClipboard(const Project& project, const Clip& clip, const std::vector<int>& steps) {
    auto* mime = new QMimeData;
    mime->setData(kStepsMimeType, copyOfSteps(project, stepsOf(clip, steps)));
    QGuiApplication::clipboard()->setMimeData(mime);
}

bool clipboardHasSteps() {
    const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
    return mime && mime->hasFormat(kStepsMimeType);
}

std::vector<Step> stepsFromClipboard(Project& project) {
    return pasteSteps(project, QGuiApplication::clipboard()->mimeData()->data(kStepsMimeType));
}

} // namespace ks
