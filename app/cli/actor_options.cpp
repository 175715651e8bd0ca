#include "app/cli/actor_options.h"

#include "compile/preview.h"
#include "project/support/name_lists.h"
#include "project/time/time_text.h"
#include "runtime/facing.h"
#include "runtime/limits.h"
#include "runtime/pack/pack.h"

#include <algorithm>
#include <cmath>

namespace ks {
namespace {

using CallKind = ScriptedCall::Kind;

/// A time holds no colon and a value no equals sign, so the name between them may hold both.
ScriptedCall parseCall(CallKind kind, const QString& text, int frameRate) {
    const bool sets = kind == CallKind::SetInput;
    const qsizetype colon = text.indexOf(':');
    const qsizetype nameEnd = sets ? text.lastIndexOf('=') : text.size();
    const auto time = parseTime(text.left(colon), frameRate, TimeUnit::Seconds);
    bool isNumber = true;
    const double value = sets ? text.mid(nameEnd + 1).toDouble(&isNumber) : 0;
    if (colon < 0 || nameEnd <= colon + 1 || !time || !isNumber || !std::isfinite(value)) {
        throw UsageError((sets ? CoreText::tr("--set needs SECONDS:INPUT=VALUE, such as "
                                              "0.5:speed=60, not \"%1\"")
                               : CoreText::tr("--fire needs SECONDS:TRIGGER, such as 0.5:attack, "
                                              "not \"%1\""))
                             .arg(text));
    }
    if (*time > limits::kDuration) {
        throw UsageError(
            CoreText::tr("the time of \"%1\" must be from 0 to 86400 seconds").arg(text));
    }
    return {*time, kind, text.mid(colon + 1, nameEnd - colon - 1).toStdString(), value};
}

/// A pack lists the inputs and triggers of all its characters, so this one is asked about each.
QStringList namesTakenBy(const LoadedPack& pack, const QString& character, CallKind kind) {
    const Stage stage(pack, character);
    const bool sets = kind == CallKind::SetInput;
    QStringList names = namesInPack(pack, sets ? KS_KIND_INPUT : KS_KIND_TRIGGER);
    names.removeIf([&](const QString& name) {
        const QByteArray text = name.toUtf8();
        return (sets ? ks_actor_set_input(stage.world(), stage.lead(), text.constData(), 0)
                     : ks_actor_fire(stage.world(), stage.lead(), text.constData())) != KS_OK;
    });
    return names;
}

void requireCalls(const std::vector<ScriptedCall>& calls, const LoadedPack& pack,
                  const QString& path, const QString& name) {
    if (const QStringList characters = namesInPack(pack, KS_KIND_CHARACTER);
        !characters.contains(name)) {
        throw Error(path, CoreText::tr("--set and --fire need a character, and \"%1\" is none; the "
                                       "characters are: %2")
                              .arg(name, listOfChoices(characters)));
    }
    const QStringList inputs = namesTakenBy(pack, name, CallKind::SetInput);
    const QStringList triggers = namesTakenBy(pack, name, CallKind::Fire);
    for (const ScriptedCall& call : calls) {
        const bool sets = call.kind == CallKind::SetInput;
        const QStringList& known = sets ? inputs : triggers;
        if (const QString called = QString::fromStdString(call.name); !known.contains(called)) {
            throw Error(path,
                        (sets ? CoreText::tr("\"%1\" has no input \"%2\"; its inputs are: %3")
                              : CoreText::tr("\"%1\" has no trigger \"%2\"; its triggers are: %3"))
                            .arg(name, called, listOfChoices(known)));
        }
    }
}

} // namespace

std::vector<CliOption> ActorOptions::after(std::vector<CliOption> own) {
    own.insert(
        own.end(),
        {{"--seed", "N", "Decides shakes and pieces (default: 0, as in the editor)", &m_seed},
         {"--wear", "SKIN",
          "A skin to wear, in place of any earlier one in its slot; may be repeated", &m_wear},
         {"--facing", "DEGREES", "Clockwise from the right, so 90 is down (default: 0)", &m_facing},
         {"--set", "SECONDS:INPUT=VALUE",
          "Set an input of the character at that time; may be repeated", &m_sets},
         {"--fire", "SECONDS:TRIGGER",
          "Fire a trigger of the character at that time; may be repeated", &m_fires}});
    return own;
}

double ActorOptions::facing() const {
    return plainFacing(m_facing.value_or(0));
}

std::uint32_t ActorOptions::seed() const {
    bool isNumber = false;
    const std::uint32_t seed = m_seed.value_or("0").toUInt(&isNumber);
    if (!isNumber) {
        throw UsageError(CoreText::tr("--seed must be a whole number from 0 to 4294967295"));
    }
    return seed;
}

bool ActorOptions::namesAnything() const {
    return !m_wear.isEmpty() || !m_sets.isEmpty() || !m_fires.isEmpty();
}

LoadedPack ActorOptions::compile(const OpenedFile& file) const {
    requireSkins(namesOf(file.project.skins), m_wear, file.path);
    Project project = file.project;
    std::erase_if(project.skins, [&](const auto& skin) { return !m_wear.contains(skin->name); });
    return compilePreview(project, file.art).pack;
}

StageScript ActorOptions::script(const LoadedPack& pack, const QString& path,
                                 const QString& name) const {
    StageScript script{.plays = {{name.toStdString()}}, .seed = seed(), .facing = facing()};
    const int frameRate = pack.pack->tables().frameRate;
    for (const QString& text : m_sets) {
        script.calls.push_back(parseCall(CallKind::SetInput, text, frameRate));
    }
    for (const QString& text : m_fires) {
        script.calls.push_back(parseCall(CallKind::Fire, text, frameRate));
    }
    std::ranges::stable_sort(script.calls, {}, &ScriptedCall::time);
    if (!script.calls.empty()) {
        requireCalls(script.calls, pack, path, name);
    }
    requireSkins(namesInPack(pack, KS_KIND_SKIN), m_wear, path);
    for (const QString& skin : m_wear) {
        script.outfit.push_back(skin.toStdString());
    }
    return script;
}

} // namespace ks
