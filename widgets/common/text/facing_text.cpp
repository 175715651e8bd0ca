#include "widgets/common/text/facing_text.h"

#include "project/queries/directions.h"
#include "project/support/error.h"
#include "runtime/facing.h"

#include <QCoreApplication>
#include <QStringList>

namespace ks {
namespace {

class FacingText {
    Q_DECLARE_TR_FUNCTIONS(FacingText)

public:
    /// Clockwise from the right.
    static QStringList names() {
        return {tr("right"), tr("down-right"), tr("down"), tr("down-left"),
                tr("left"),  tr("up-left"),    tr("up"),   tr("up-right")};
    }

    static QString refusal(const QString& text) {
        return tr("\"%1\" is no direction. Type words such as up and down-left, or degrees.")
            .arg(text);
    }
};

constexpr double kDegreesBetweenNames = 45;
constexpr QChar kDegreeSign = u'\u00b0';

} // namespace

QString facingText(double degrees) {
    const double place = plainFacing(degrees) / kDegreesBetweenNames;
    return place == std::floor(place) ? FacingText::names().value(qRound(place))
                                      : QString::number(degrees) + kDegreeSign;
}

QString facingsText(const std::vector<double>& facings) {
    QStringList texts;
    for (const double facing : facings) {
        texts << facingText(facing);
    }
    return texts.join(", ");
}

std::vector<double> facingsFromText(const QString& text) {
    std::vector<double> facings;
    for (const QString& part : text.split(',', Qt::SkipEmptyParts)) {
        const QString word = part.trimmed().remove(kDegreeSign);
        const auto place = static_cast<double>(FacingText::names().indexOf(word));
        const std::optional<double> facing =
            place >= 0 ? place * kDegreesBetweenNames : facingFromText(word);
        if (!facing) {
            throw Error(FacingText::refusal(word));
        }
        facings.push_back(*facing);
    }
    return facings;
}

} // namespace ks
