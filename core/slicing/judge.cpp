#include "slicing/judge.h"

#include "slicing/color_key.h"
#include "slicing/detect/sheet_evidence.h"

#include <algorithm>

namespace ks {
namespace {

/// In the units of SliceGuess::score.
constexpr double kCloseCall = 2.5;

bool isWhole(const SliceGuess& guess) {
    return guess.slicing.mode == Slicing::Mode::Whole;
}

/// The ways to slice the picture with one key.
struct Hearing {
    /// The first is the one to take.
    std::vector<SliceGuess> guesses;
    bool isClose = false;
};

Hearing hear(const QImage& source, std::optional<QRgb> key, const PictureCase& known,
             Progress* progress) {
    const QImage keyed = applyColorKey(source, key);
    Hearing hearing{guessSlicings(keyed, known.path, progress)};
    std::vector<SliceGuess>& guesses = hearing.guesses;
    const auto bringForward = [&](auto guess) { std::rotate(guesses.begin(), guess, guess + 1); };
    const auto whole = std::ranges::find_if(guesses, isWhole);
    if (guesses.size() == 1 || whole == guesses.end()) {
        return hearing;
    }
    const SheetEvidence evidence(keyed, known.path, known.neighbourCells, whole->score);
    // The names of the files beside it settle a close call between two grids.
    auto best = std::ranges::find_if(guesses, [&](const SliceGuess& guess) {
        return evidence.isLikeNeighbours(guess) && guess.score > guesses[0].score - kCloseCall;
    });
    best = best != guesses.end() ? best : std::ranges::find_if_not(guesses, isWhole);
    const double surplus = evidence.surplusOf(*best);
    const bool hasRival = surplus > 0 && !evidence.isNamed(*best) && !best->isDrawn &&
                          std::ranges::any_of(guesses, [&](const SliceGuess& other) {
                              return other.frames.size() != best->frames.size() &&
                                     other.score > best->score - kCloseCall;
                          });
    const bool isNarrow = surplus < kCloseCall && best->score > whole->score;
    const bool isOverruled = surplus <= 0 && best->score > whole->score + kCloseCall;
    hearing.isClose = hasRival || isOverruled || (isNarrow && surplus > -kCloseCall) ||
                      (surplus > 0 && evidence.contradictsName(*best));
    bringForward(surplus > 0 ? best : whole);
    return hearing;
}

void addGuesses(Verdict& verdict, std::optional<QRgb> key, const Hearing& hearing) {
    for (const SliceGuess& guess : hearing.guesses) {
        verdict.guesses.push_back({key, guess});
    }
    verdict.isDoubtful = hearing.isClose;
}

} // namespace

Verdict judgePicture(const QImage& source, const PictureCase& known, Progress* progress) {
    const std::optional<QRgb> key = known.detectsKey ? detectColorKey(source) : known.key;
    const bool isInQuestion = key && known.detectsKey;
    const bool standsOut = isInQuestion && (isUsualKey(*key) || artStandsOutFrom(source, *key));
    Verdict verdict;
    if (!isInQuestion) {
        addGuesses(verdict, key, hear(source, key, known, progress));
    } else if (const Hearing keyed = hear(source, key, known, progress);
               standsOut && (isUsualKey(*key) || !isWhole(keyed.guesses[0]))) {
        addGuesses(verdict, key, keyed);
        verdict.guesses.insert(verdict.guesses.begin() + 1, {{}, {{}, {source.rect()}}});
    } else {
        addGuesses(verdict, {}, hear(source, {}, known, progress));
        verdict.guesses.insert(verdict.guesses.begin() + 1, {key, keyed.guesses[0]});
        verdict.isDoubtful = verdict.isDoubtful || standsOut;
    }
    // Leaving it as it is must always be within reach.
    const auto untouched = std::ranges::find_if(
        verdict.guesses, [](const KeyedGuess& each) { return isWhole(each.guess); });
    if (untouched != verdict.guesses.end() && untouched > verdict.guesses.begin() + 1) {
        std::rotate(verdict.guesses.begin() + 1, untouched, untouched + 1);
    }
    return verdict;
}

} // namespace ks
