#pragma once

class QString;
class QTextBrowser;
class QUrl;

namespace ks {

/// Sets a page of Markdown for reading: with air between blocks, ruled tables, and pictures that
/// fit. `url` is where its links start from, and its fragment names the heading to scroll to.
void showManualPage(QTextBrowser& browser, const QUrl& url, const QString& markdown);

/// Animated pictures play until another page is shown, or this is called.
void stopManualPictures(QTextBrowser& browser);

} // namespace ks
