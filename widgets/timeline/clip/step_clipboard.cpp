#include "widgets/timeline/clip/step_clipboard.h"

#include "project/error.h"
#include "project/lookup.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QIODevice>
#include <QMimeData>

namespace ks {
namespace {

constexpr auto kStepsMimeType = "application/x-kinesprite-steps";

QString fullFrameName(const Sheet& sheet, const Frame& frame) {
    return sheet.name + '/' + frame.name;
}

} // namespace

void copyStepsToClipboard(const Project& project, const Clip& clip, const std::vector<int>& steps) {
    const FrameIndex frames(project);
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    for (const int index : steps) {
        const Step& step = clip.steps[index];
        if (const FrameIndex::Entry entry = frames.entry(step.frame); entry.frame) {
            out << step.frame << fullFrameName(*entry.sheet, *entry.frame) << qint64{step.duration}
                << step.offset << step.flipX << step.flipY << step.events;
        }
    }
    auto* mime = new QMimeData;
    mime->setData(kStepsMimeType, bytes);
    QGuiApplication::clipboard()->setMimeData(mime);
}

bool clipboardHasSteps() {
    const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
    return mime && mime->hasFormat(kStepsMimeType);
}

std::vector<Step> stepsFromClipboard(const Project& project) {
    QMultiHash<QString, Id> framesByName;
    for (const Shared<Sheet>& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            framesByName.insert(fullFrameName(*sheet, frame), frame.id);
        }
    }
    QDataStream in(QGuiApplication::clipboard()->mimeData()->data(kStepsMimeType));
    std::vector<Step> steps;
    while (!in.atEnd()) {
        Step& step = steps.emplace_back();
        QString name;
        qint64 duration = 0;
        in >> step.frame >> name >> duration >> step.offset >> step.flipX >> step.flipY >>
            step.events;
        step.duration = duration;
        if (in.status() != QDataStream::Ok || duration < 1) {
            throw Error(
                QCoreApplication::translate("StepClipboard", "The copied steps cannot be read."));
        }
        // The id tells frames of the same name apart.
        if (!framesByName.contains(name, step.frame)) {
            step.frame = framesByName.value(name, kNoId);
        }
        if (step.frame == kNoId) {
            throw Error(
                QCoreApplication::translate("StepClipboard", "This project has no frame “%1”.")
                    .arg(name));
        }
    }
    return steps;
}

} // namespace ks
