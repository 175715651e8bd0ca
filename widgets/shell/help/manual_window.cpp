#include "widgets/shell/help/manual_window.h"

#include "widgets/shell/help/manual_page.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBrowser>

namespace ks {
namespace {

constexpr int kPageFileRole = Qt::UserRole;
constexpr QLatin1String kPagesFolder("/manual/docs/");

QString manualText(const QString& path) {
    QFile file(":" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString pageText(const QString& file) {
    return manualText(kPagesFolder + file);
}

void addHeading(QListWidget& list, const QString& text) {
    auto* item = new QListWidgetItem(text, &list);
    item->setFlags(Qt::NoItemFlags);
    QFont bold = list.font();
    bold.setBold(true);
    item->setFont(bold);
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent, Qt::Window), m_search(new QLineEdit), m_pages(new QListWidget),
      m_text(new QTextBrowser) {
    setObjectName("manualWindow");
    setWindowTitle(tr("Kinesprite Manual"));
    m_search->setObjectName("manualSearch");
    m_search->setAccessibleName(tr("Search the manual"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    m_pages->setObjectName("manualPages");
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setWordWrap(true);
    m_pages->setSpacing(2);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->setObjectName("manualText");
    m_text->setAccessibleName(tr("Manual"));
    m_text->setOpenLinks(false);
    listPages();

    auto* side = new QVBoxLayout;
    side->addWidget(m_search);
    side->addWidget(m_pages);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(side, 1);
    layout->addWidget(m_text, 4);
    resize(1080, 680);

    connect(m_text, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { follow(m_page.resolved(link)); });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            showPage(item->data(kPageFileRole).toString());
            m_text->find(m_search->text());
        }
    });
    connect(this, &QDialog::finished, this, [this] { stopManualPictures(*m_text); });
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_text->find(m_search->text()); });
}

void ManualWindow::showPage(const QString& link) {
    follow(QUrl("qrc:" + kPagesFolder).resolved(link));
}

/// The list follows the contents page: its headings, and the page that each row of a table links.
void ManualWindow::listPages() {
    const QRegularExpression entry(R"(\n## ([^\n]+)|\n\| \[[^\]]+\]\(([\w/-]+\.md)\))");
    const QString contents = pageText("README.md");
    for (const QRegularExpressionMatch& match : entry.globalMatch(contents)) {
        if (const QString file = match.captured(2); file.isEmpty()) {
            addHeading(*m_pages, match.captured(1));
        } else {
            const QString title = pageText(file).section('\n', 0, 0).section(' ', 1).remove('`');
            (new QListWidgetItem(title, m_pages))->setData(kPageFileRole, file);
        }
    }
}

void ManualWindow::search() {
    for (int row = 0; row < m_pages->count(); ++row) {
        QListWidgetItem* item = m_pages->item(row);
        const QString file = item->data(kPageFileRole).toString();
        item->setHidden(!file.isEmpty() &&
                        !pageText(file).contains(m_search->text(), Qt::CaseInsensitive));
    }
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(m_search->text());
}

void ManualWindow::follow(const QUrl& url) {
    if (url.scheme() != "qrc") {
        QDesktopServices::openUrl(url);
        return;
    }
    const QString markdown = url.path().endsWith(".md") ? manualText(url.path()) : QString();
    m_page = url;
    showManualPage(*m_text, url,
                   markdown.isEmpty() ? tr("`%1` comes with the source code, not with the manual.")
                                            .arg(url.path().section('/', 2))
                                      : markdown);
    const QSignalBlocker blocker(m_pages);
    m_pages->setCurrentItem(nullptr);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (kPagesFolder + m_pages->item(row)->data(kPageFileRole).toString() == url.path()) {
            m_pages->setCurrentRow(row);
        }
    }
}

} // namespace ks
