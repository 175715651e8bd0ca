#pragma once

#include <QDialog>
#include <QUrl>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace ks {

/// The built-in pages of docs/, with a list of them that can be searched.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// A link from within docs/, such as "artists/editor.md#keys".
    void showPage(const QString& link);

private:
    void listPages();
    void search();
    void follow(const QUrl& url);

    QLineEdit* m_search;
    QListWidget* m_pages;
    QTextBrowser* m_text;
    QUrl m_page;
};

} // namespace ks
