#include "widgets/timeline/states/state_rows.h"

#include "editing/document.h"
#include "project/checks/check_characters.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/view/painting.h"

#include <QPainter>
#include <QWidget>

#include <algorithm>

namespace ks {
namespace {

constexpr int kStateMarkWidth = 26;
constexpr int kWordPadding = 5;
constexpr int kWordGap = 2;
constexpr int kWordPictureSide = 20;
constexpr int kWidestStateName = 150;
constexpr int kWidestWord = 220;
constexpr int kRowIconSide = 16;

bool isIconWord(const Word& word) {
    return word.part == Word::Part::More || word.part == Word::Part::Remove;
}

/// Values stand on a plate, so that the words between them read as the fixed part.
bool standsOnPlate(const Word& word) {
    return !isIconWord(word) && word.part != Word::Part::Text && word.part != Word::Part::Name &&
           word.part != Word::Part::Comparison;
}

int widthOfWord(const Word& word, const QFontMetrics& metrics) {
    const int picture = word.part == Word::Part::Plays ? kWordPictureSide : 0;
    const int text = isIconWord(word) ? kRowIconSide - 4 : metrics.horizontalAdvance(word.text) + 1;
    return std::min(picture + text, kWidestWord) +
           2 * (word.part == Word::Part::Text || word.part == Word::Part::Comparison
                    ? kWordGap
                    : kWordPadding);
}

void paintWord(QPainter& painter, const EditorContext& context, const Word& word, bool isHovered,
               bool isLit) {
    const ThemeColors& colors = themeColors();
    if (standsOnPlate(word) || isHovered) {
        drawBox(painter, word.box, standsOnPlate(word) ? colors.raised : QColor(),
                isHovered ? colors.accent : QColor());
    }
    QRect inside = word.box;
    if (isIconWord(word)) {
        themedIcon(word.part == Word::Part::More ? "more" : "close", colors.mutedText)
            .paint(&painter, inside.adjusted(3, 3, -3, -3));
        return;
    }
    if (word.part == Word::Part::Plays) {
        painter.drawPixmap(inside.left() + 2,
                           inside.top() + (inside.height() - kWordPictureSide) / 2,
                           context.thumbnails().pixmap(word.picture, kWordPictureSide,
                                                       painter.device()->devicePixelRatioF()));
        inside.setLeft(inside.left() + kWordPictureSide);
    }
    const bool isName = word.part == Word::Part::Name;
    inside.adjust(isName ? kWordPadding : 0, 0, 0, 0);
    painter.setPen(standsOnPlate(word) || isName || isLit ? colors.text : colors.mutedText);
    painter.drawText(
        inside, Qt::AlignVCenter | Qt::TextSingleLine | (isName ? Qt::AlignLeft : Qt::AlignHCenter),
        painter.fontMetrics().elidedText(word.text, Qt::ElideRight, inside.width()));
}

} // namespace

const Word* StateRow::wordAt(QPoint point) const {
    const auto found = std::ranges::find_if(words, [point](const Word& word) {
        return word.part != Word::Part::Text && word.box.contains(point);
    });
    return found == words.end() ? nullptr : &*found;
}

std::vector<StateRow> layOutStates(const EditorContext& context, const QWidget& view) {
    const Character* character = openCharacter(context);
    if (!character) {
        return {};
    }
    const Project& project = context.document().project();
    const QFontMetrics metrics = view.fontMetrics();
    const int line = std::max(kWordPictureSide + 5, metrics.height() + 8);
    int nameWidth = 0;
    for (const CharacterState& state : character->states) {
        nameWidth = std::max(nameWidth, metrics.horizontalAdvance(state.name));
    }
    nameWidth = std::min(nameWidth, kWidestStateName) + 3 * kWordPadding;
    const int left = kStateMarkWidth + nameWidth + 2 * kWordGap;
    const int right = view.width() - line - kWordGap;
    const QStringList problems = problemsByRow(*context.document().openTimeline(), *character);
    const int states = int(character->states.size());
    std::vector<StateRow> rows;
    int top = 0;
    for (int index = 0; index < problems.size(); ++index) {
        const bool isState = index < states;
        StateRow& row = rows.emplace_back(isState ? index : -1, isState ? -1 : index - states);
        row.problem = problems[index];
        row.words = isState ? Sentences::ofState(project, *character, index)
                            : Sentences::ofBridge(project, character->bridges[row.bridge]);
        row.words.push_back({.part = Word::Part::More});
        QPoint pen(left, top + 2);
        for (Word& word : row.words) {
            const int width = widthOfWord(word, metrics);
            if (pen.x() > left && pen.x() + width > right) {
                pen = {left + kWordPictureSide, pen.y() + line};
            }
            word.box = {pen, QSize(width, line - 3)};
            pen.rx() += width + kWordGap;
        }
        row.words.push_back(
            {.part = Word::Part::Remove, .box = {right, top + 2, line - 3, line - 3}});
        if (isState) {
            row.words.push_back({.text = character->states[index].name,
                                 .part = Word::Part::Name,
                                 .box = {kStateMarkWidth, top + 2, nameWidth, line - 3}});
        }
        row.box = {0, top, view.width(), pen.y() - 2 + line - top};
        top += row.box.height();
    }
    return rows;
}

void paintStateRow(QPainter& painter, const EditorContext& context, const StateRow& row,
                   const RowLook& look) {
    const ThemeColors& colors = themeColors();
    const bool isHovered = look.mouse && row.box.contains(*look.mouse);
    if (look.isActive) {
        painter.fillRect(row.box, faded(colors.success, 0.28));
        painter.fillRect(QRect(row.box.topLeft(), QSize(3, row.box.height())), colors.success);
    } else if (look.isPicked || isHovered) {
        painter.fillRect(row.box, look.isPicked ? colors.selectionFill : colors.hoverFill);
    }
    if (look.isPicked) {
        drawBox(painter, row.box, {}, colors.accent, 0);
    }
    if (row.bridge == 0) {
        painter.fillRect(QRect(row.box.topLeft(), QSize(row.box.width(), 1)), colors.border);
    }
    const QRect mark(7, row.words.front().box.center().y() - 7, kRowIconSide, kRowIconSide);
    if (!row.problem.isEmpty()) {
        themedIcon("warning", colors.warning).paint(&painter, mark);
    } else if (row.bridge >= 0) {
        themedIcon("bridge", colors.mutedText).paint(&painter, mark);
    } else {
        drawBox(painter, mark.adjusted(2, 2, -2, -2),
                colorOfState(*openCharacter(context), row.words.back().text));
    }
    const Word* hovered = isHovered ? row.wordAt(*look.mouse) : nullptr;
    for (const Word& word : row.words) {
        if (word.part != Word::Part::Remove || isHovered || look.isPicked) {
            paintWord(painter, context, word, &word == hovered, look.isActive);
        }
    }
}

const Character* openCharacter(const EditorContext& context) {
    return findCharacter(context.document().project(), context.document().selection().subject);
}

QColor colorOfState(const Character& character, const QString& state) {
    // Each hue lands in the widest gap that those before it leave.
    constexpr int kHueStep = 137;
    const auto before = std::ranges::count_if(
        character.states, [&](const CharacterState& other) { return other.name < state; });
    return QColor::fromHsv(int(200 + before * kHueStep) % 360, 115, 225);
}

} // namespace ks
