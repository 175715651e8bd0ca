#include "project/files/files.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/text/counts.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace ks::test {
namespace {

/// What lupdate has found in the sources.
class Texts : public EditorTest {
protected:
    static QByteArray outputOfLupdate(const QString& file) {
        return readFile(programPath("../resources/translations/" + file));
    }

    static QStringList matching(const QString& pattern) {
        QStringList texts;
        QXmlStreamReader xml(outputOfLupdate("texts.ts"));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                texts << xml.readElementText();
            }
        }
        EXPECT_GT(texts.size(), 1000);
        return texts.filter(QRegularExpression(pattern));
    }
};

TEST_F(Texts, NameNoKeyThatCanBeRebound) {
    QStringList plainKeys{"Delete"};
    for (const auto& [spec, action] : editor.context().commands().entries()) {
        for (const QKeySequence& key : action->shortcuts()) {
            plainKeys << QRegularExpression::escape(key.toString());
        }
    }
    EXPECT_EQ(matching(R"(\b(Ctrl|Alt|Shift|Meta)\+|\bF\d\d?\b|arrow key)"), QStringList());
    // Letters and words such as End are keys only where a sentence treats them so.
    const QString key = '(' + plainKeys.join('|') + ')';
    EXPECT_EQ(matching(QString(R"(([Pp]ress|[Tt]ap|with) %1(\s|\.|,|$)|\(%1\)|)"
                               R"((^|\. )%1 [a-z]+s (it|them|a|the|\w+s)\b)")
                           .arg(key)),
              QStringList());
}

TEST_F(Texts, CountThroughPlurals) {
    EXPECT_EQ(matching(R"((?i)%L?\d (more\b|(frame|step|clip|sheet|animation|node|key|file|folder|)"
                       R"(page|item|piece|sprite|pose|waypoint|sound|target|row|passe)s\b)|\(s\))"),
              QStringList());
    EXPECT_EQ(countOfFrames(1), "1 frame");
    EXPECT_EQ(countOfFrames(2), "2 frames");
}

TEST_F(Texts, AreFoundInTheContextThatTheEditorAsksFor) {
    QStringList warnings = QString(outputOfLupdate("lupdate.log")).split('\n', Qt::SkipEmptyParts);
    // That namespace has no tr(), and its words are asked for by its name.
    warnings.removeIf([](const QString& line) { return line.contains("'ks::schema'"); });
    EXPECT_EQ(warnings, QStringList());
}

} // namespace
} // namespace ks::test
