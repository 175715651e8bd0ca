#pragma once

#include <QTranslator>

#include <vector>

namespace ks {

struct Language {
    /// Such as "de" or "pt_BR".
    QString code;
    /// In that language.
    QString name;
};

/// Those that are built in.
std::vector<Language> availableLanguages();
/// Empty for the system's.
QString chosenLanguage();
/// It counts from the next Translation on.
void chooseLanguage(const QString& code);

/// While it lives, tr() speaks the chosen language, and English where that has no words.
class Translation {
public:
    Translation();

private:
    /// English needs one too, for its singulars.
    QTranslator m_english;
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace ks
