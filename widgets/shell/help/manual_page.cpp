#include "widgets/shell/help/manual_page.h"

#include "widgets/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QMovie>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace ks {
namespace {

constexpr int kPageMargin = 20;

/// What a link's fragment calls a heading.
QString headingAnchor(const QString& heading) {
    return heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
}

void spaceBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(20);
        format.setBottomMargin(8);
    } else if (block.text() == QChar(QChar::ObjectReplacementCharacter)) {
        format.setTopMargin(10);
        format.setBottomMargin(10);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(themeColors().panel);
    }
    cursor.setBlockFormat(format);
}

void showPicture(QTextBrowser& browser, const QString& name, const QImage& image) {
    const int width = browser.width() - 4 * kPageMargin;
    browser.document()->addResource(
        QTextDocument::ImageResource, name,
        image.width() > width ? image.scaledToWidth(width, Qt::SmoothTransformation) : image);
    browser.viewport()->update();
}

void addPicture(QTextBrowser& browser, const QString& name, const QString& file) {
    showPicture(browser, name, QImage(file));
    if (file.endsWith(".gif")) {
        auto* movie = new QMovie(file, {}, &browser);
        QObject::connect(movie, &QMovie::frameChanged, &browser, [&browser, name, movie] {
            showPicture(browser, name, movie->currentImage());
        });
        movie->start();
    }
}

void fitPicturesAndColourLinks(QTextBrowser& browser, const QTextBlock& block, const QUrl& page) {
    std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (auto it = block.begin(); !it.atEnd(); ++it) {
        QTextCursor cursor(block);
        cursor.setPosition(it.fragment().position());
        cursor.setPosition(cursor.position() + it.fragment().length(), QTextCursor::KeepAnchor);
        if (QTextImageFormat picture = it.fragment().charFormat().toImageFormat();
            picture.isValid()) {
            addPicture(browser, picture.name(), ":" + page.resolved(picture.name()).path());
        } else if (it.fragment().charFormat().isAnchor()) {
            QTextCharFormat link;
            link.setForeground(themeColors().accent);
            changes.emplace_back(cursor, link);
        }
    }
    for (auto& [cursor, format] : changes) {
        cursor.mergeCharFormat(format);
    }
}

void ruleTables(const QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(themeColors().border);
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

void stopManualPictures(QTextBrowser& browser) {
    qDeleteAll(browser.findChildren<QMovie*>());
}

void showManualPage(QTextBrowser& browser, const QUrl& url, const QString& markdown) {
    stopManualPictures(browser);
    QTextDocument& document = *browser.document();
    // Each change of format would lay the page out again.
    document.setLayoutEnabled(false);
    document.setMarkdown(markdown);
    document.setDocumentMargin(kPageMargin);
    ruleTables(document);
    QTextBlock wanted;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        spaceBlock(block);
        fitPicturesAndColourLinks(browser, block, url);
        if (block.blockFormat().headingLevel() > 0 &&
            headingAnchor(block.text()) == url.fragment()) {
            wanted = block;
        }
    }
    document.setLayoutEnabled(true);
    browser.moveCursor(QTextCursor::Start);
    if (wanted.isValid()) {
        // Asking for the last block lays out the whole page, which gives the bar its range.
        document.documentLayout()->blockBoundingRect(document.lastBlock());
        browser.verticalScrollBar()->setValue(
            qRound(document.documentLayout()->blockBoundingRect(wanted).top()));
    }
}

} // namespace ks
