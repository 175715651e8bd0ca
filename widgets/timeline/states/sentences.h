#pragma once

#include "project/model/project.h"

#include <QCoreApplication>
#include <QRect>

namespace ks {

/// A piece of the sentence that a state or a bridge reads as.
struct Word {
    /// What a click on it changes.
    enum class Part : std::uint8_t {
        Text,
        Name,
        Plays,
        Trigger,
        Input,
        Comparison,
        Above,
        Below,
        From,
        To,
        More,
        Remove,
    };

    QString text;
    Part part = Part::Text;
    /// Which of the state's tests it belongs to, or -1.
    int test = -1;
    /// What its thumbnail shows.
    Id picture = kNoId;
    /// Set by whoever lays it out.
    QRect box;
};

using Sentence = std::vector<Word>;

/// Such as "Play Run when speed is above 10".
class Sentences {
    Q_DECLARE_TR_FUNCTIONS(ks::Sentences)

public:
    static Sentence ofState(const Project& project, const Character& character, int state);
    static Sentence ofBridge(const Project& project, const Bridge& bridge);

private:
    static Word played(const Project& project, Id plays);
    static Sentence ofTest(const InputTest& test, int index);
};

} // namespace ks
