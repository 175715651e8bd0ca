#include "widgets/timeline/states/sentences.h"

#include "project/queries/folders.h"
#include "project/queries/lookup.h"

#include <QRegularExpression>

namespace ks {
namespace {

/// Puts the parts in the places of %1, %2 and so on. The words between them are like `between`.
Sentence fillSentence(const QString& pattern, const std::vector<Sentence>& parts,
                      Word between = {}) {
    static const QRegularExpression place(R"(%([1-9]))");
    Sentence sentence;
    qsizetype done = 0;
    const auto addTextUpTo = [&](qsizetype end) {
        between.text = pattern.sliced(done, end - done).trimmed();
        if (!between.text.isEmpty()) {
            sentence.push_back(between);
        }
    };
    for (const QRegularExpressionMatch& match : place.globalMatch(pattern)) {
        addTextUpTo(match.capturedStart());
        done = match.capturedEnd();
        if (const int number = match.captured(1).toInt(); number <= std::ssize(parts)) {
            std::ranges::copy(parts[number - 1], std::back_inserter(sentence));
        }
    }
    addTextUpTo(pattern.size());
    return sentence;
}

} // namespace

Word Sentences::played(const Project& project, Id plays) {
    const QString name = leafOf(nameOf(project, plays));
    return {name.isEmpty() ? tr("nothing") : name, Word::Part::Plays, -1, plays};
}

Sentence Sentences::ofTest(const InputTest& test, int index) {
    const Sentence input{{test.input, Word::Part::Input, index}};
    const auto bound = [index](std::optional<double> value, Word::Part part) {
        return Sentence{{QString::number(value.value_or(0), 'g', 10), part, index}};
    };
    const Sentence above = bound(test.above, Word::Part::Above);
    const Sentence below = bound(test.below, Word::Part::Below);
    const QString pattern = test.above && test.below ? tr("%1 is between %2 and %3")
                            : test.above             ? tr("%1 is above %2")
                            : test.below             ? tr("%1 is below %2")
                                                     : tr("%1 is anything");
    return fillSentence(pattern, {input, test.above ? above : below, below},
                        {{}, Word::Part::Comparison, index});
}

Sentence Sentences::ofState(const Project& project, const Character& character, int state) {
    const CharacterState& own = character.states[state];
    const Sentence plays{played(project, own.plays)};
    const Sentence trigger{{own.on, Word::Part::Trigger}};
    Sentence tests;
    for (int index = 0; index < std::ssize(own.when); ++index) {
        const Sentence test = ofTest(own.when[index], index);
        tests = index == 0 ? test : fillSentence(tr("%1 and %2"), {tests, test});
    }
    const QString pattern = !own.on.isEmpty() && !tests.empty() ? tr("Play %1 on %2 while %3")
                            : !own.on.isEmpty()                 ? tr("Play %1 on %2")
                            : !tests.empty()                    ? tr("Play %1 when %2")
                            : state > 0                         ? tr("Play %1 otherwise")
                                                                : tr("Play %1 always");
    const Sentence sentence =
        fillSentence(pattern, {plays, own.on.isEmpty() ? tests : trigger, tests});
    return own.keepsPhase ? fillSentence(tr("%1 (keeps phase)"), {sentence}) : sentence;
}

Sentence Sentences::ofBridge(const Project& project, const Bridge& bridge) {
    const auto end = [](const QString& state, Word::Part part) {
        return Sentence{{state.isEmpty() ? tr("any state") : state, part}};
    };
    return fillSentence(tr("Play %1 once on the way from %2 to %3"),
                        {{played(project, bridge.plays)},
                         end(bridge.from, Word::Part::From),
                         end(bridge.to, Word::Part::To)});
}

} // namespace ks
