#include "formats/export/encoders.h"
#include "formats/export/engines/named_steps.h"
#include "project/support/free_names.h"
#include "project/support/text.h"

#include <QXmlStreamWriter>

#include <utility>

namespace ks {
namespace {

bool allowedInXml(QChar character) {
    return (character >= QChar(' ') && character < QChar(0xfffe)) || character == '\n' ||
           character == '\t';
}

void writeSubTexture(QXmlStreamWriter& xml, const NamedStep& entry) {
    const runtime::Region& region = entry.placed.region;
    const auto number = [&](const char* name, int value) {
        xml.writeAttribute(name, QString::number(value));
    };
    xml.writeEmptyElement("SubTexture");
    xml.writeAttribute("name", entry.name);
    number("x", region.x);
    number("y", region.y);
    number("width", region.width);
    number("height", region.height);
    number("frameX", -region.trimX);
    number("frameY", -region.trimY);
    number("frameWidth", entry.placed.size().width());
    number("frameHeight", entry.placed.size().height());
    number("pivotX", entry.placed.pivot().x());
    number("pivotY", entry.placed.pivot().y());
    for (auto [name, value] : entry.extras) {
        std::ranges::replace_if(value, std::not_fn(allowedInXml), QChar('_'));
        xml.writeAttribute(name, value);
    }
}

/// The clip whose steps the engines would gather `name` with, since they go by the start of names.
QString clipThatGathers(const QString& name, const QSet<QString>& clips) {
    for (qsizetype end = name.indexOf('_'); end >= 0; end = name.indexOf('_', end + 1)) {
        if (clips.contains(name.first(end))) {
            return name.first(end);
        }
    }
    return {};
}

/// Numbers steps with leading zeros, because engines sort the names as text.
void numberSteps(std::vector<NamedStep>& entries, QStringList& notes) {
    QSet<QString> clips;
    for (const NamedStep& entry : entries) {
        if (entry.index == 0) {
            clips.insert(entry.name);
        }
    }
    FreeNames names;
    bool isNoted = false;
    for (NamedStep& entry : entries) {
        const QString rival = entry.index <= 0 ? clipThatGathers(entry.name, clips) : QString();
        if (entry.index < 0 && !rival.isEmpty()) {
            entry.name.prepend("frame-");
        } else if (!rival.isEmpty() && !std::exchange(isNoted, true)) {
            notes.append(CoreText::tr("Gather a clip by its name and \"_0\", because \"%1_\" would "
                                      "take the frames of \"%2\" too.")
                             .arg(rival, entry.name));
        }
        if (entry.index >= 0) {
            entry.name += '_' + QString::number(entry.index).rightJustified(4, '0');
        }
        entry.name = names.take(entry.name);
    }
}

} // namespace

ExportOutput exportSparrow(const ExportJob& job) {
    ExportOutput output;
    const Flipbooks books = makeFlipbooks(job, LosesSockets | LosesHitboxes | LosesEvents, output);
    std::vector<NamedStep> entries = nameSteps(books, allowedInXml, output.notes);
    numberSteps(entries, output.notes);
    for (int page = 0; page < books.pageNames.size(); ++page) {
        QByteArray bytes;
        QXmlStreamWriter xml(&bytes);
        xml.setAutoFormatting(true);
        xml.writeStartDocument();
        xml.writeStartElement("TextureAtlas");
        xml.writeAttribute("imagePath", books.pageNames[page]);
        for (const NamedStep& entry : entries) {
            if (entry.placed.region.page == page) {
                writeSubTexture(xml, entry);
            }
        }
        xml.writeEndDocument();
        output.files.insert(output.files.begin() + page,
                            {pageDescriptionPath(job.target.path, page), bytes});
    }
    if (books.pageNames.size() > 1) {
        output.notes.append(CoreText::tr("Cannot carry several pages in one file. Each has its "
                                         "own, and a clip may be spread over them."));
    }
    return output;
}

} // namespace ks
