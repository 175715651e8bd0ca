#include "formats/export/effect_notes.h"
#include "formats/export/encoders.h"
#include "project/queries/character_signals.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/free_names.h"
#include "project/support/name_lists.h"
#include "project/support/text.h"

#include <QFileInfo>

namespace ks {
namespace {

/// Capitals, digits and single underscores. Accents are dropped, and other letters are spelled
/// by their code points.
QString identifierPart(const QString& name) {
    QString spelled;
    for (const char32_t code : name.normalized(QString::NormalizationForm_KD).toUcs4()) {
        if (code < 128) {
            spelled += QChar::isLetterOrNumber(code) ? QChar(code).toUpper() : QChar(' ');
        } else if (!QChar::isMark(code)) {
            spelled +=
                " U" + QString::number(uint(code), 16).toUpper().rightJustified(4, '0') + ' ';
        }
    }
    spelled = spelled.simplified().replace(' ', '_');
    return spelled.isEmpty() ? "UNNAMED" : spelled;
}

/// Plain ASCII, so that it means the same UTF-8 to every compiler.
QString cStringLiteral(const QString& text) {
    QString literal;
    for (const char byte : text.toUtf8()) {
        if (byte == '"' || byte == '\\' || byte == '?') {
            literal += QStringLiteral("\\") + byte;
        } else if (byte >= ' ' && byte <= '~') {
            literal += byte;
        } else {
            literal += '\\' + QString::number(uchar(byte), 8).rightJustified(3, '0');
        }
    }
    return '"' + literal + '"';
}

QString defineNames(const QString& prefix, const QStringList& names) {
    // A name that needs no change keeps its identifier, whatever is added beside it.
    QHash<QString, QString> identifiers;
    FreeNames unused;
    for (const bool plainOnly : {true, false}) {
        for (const QString& name : names) {
            const QString wanted = identifierPart(name);
            if (!identifiers.contains(name) && (!plainOnly || wanted.toLower() == name)) {
                identifiers[name] = unused.take(wanted);
            }
        }
    }
    QString lines;
    for (const QString& name : names) {
        lines += "#define " + prefix + identifiers[name] + ' ' + cStringLiteral(name) + '\n';
    }
    return lines.isEmpty() ? lines : lines + '\n';
}

QStringList stepAndNodeEvents(const Project& project) {
    QStringList names = eventNames(project);
    for (const auto& animation : project.animations) {
        forEachNode(animation->root, [&](const Node& node) {
            if (const auto* event = std::get_if<EventNode>(&node.data)) {
                names.append(event->name);
            }
        });
    }
    names.removeDuplicates();
    return names;
}

QString defineCharacters(const QString& prefix, const Project& project) {
    QStringList states;
    QStringList inputs;
    QStringList triggers;
    for (const auto& character : project.characters) {
        states += stateNames(*character);
        inputs += inputNames(*character);
        triggers += triggerNames(*character);
    }
    for (QStringList* names : {&states, &inputs, &triggers}) {
        names->removeDuplicates();
    }
    return defineNames(prefix + "_CHARACTER_", namesOf(project.characters)) +
           defineNames(prefix + "_STATE_", states) + defineNames(prefix + "_INPUT_", inputs) +
           defineNames(prefix + "_TRIGGER_", triggers);
}

QString defineSkins(const QString& prefix, const Project& project) {
    return project.skins.empty() ? QString()
                                 : defineNames(prefix + "_SKIN_", namesOf(project.skins)) +
                                       defineNames(prefix + "_SLOT_", slotsOf(project));
}

} // namespace

ExportOutput exportHeader(const ExportJob& job) {
    const Project project = withExportedFrames(job.project);
    QString prefix = identifierPart(QFileInfo(job.target.path).completeBaseName());
    if (prefix[0].isDigit()) {
        prefix.prepend("SPRITES_");
    }
    const QString guard = prefix + "_KINESPRITE_NAMES_H";
    const QString text = "/* Written by Kinesprite. The next export replaces it. */\n#ifndef " +
                         guard + "\n#define " + guard + "\n\n" +
                         defineNames(prefix + "_CLIP_", namesOf(project.clips)) +
                         defineNames(prefix + "_ANIMATION_", namesOf(project.animations)) +
                         defineCharacters(prefix, project) + defineSkins(prefix, project) +
                         defineNames(prefix + "_SOCKET_", socketNames(project)) +
                         defineNames(prefix + "_HITBOX_", hitboxNames(project)) +
                         defineNames(prefix + "_EVENT_", stepAndNodeEvents(project)) +
                         defineNames(prefix + "_SOUND_", soundFileNames(project)) + "#endif\n";
    return {.files = {{job.target.path, text.toUtf8()}},
            .notes = {CoreText::tr("A header carries only names. Export a pack beside it.")}};
}

} // namespace ks
