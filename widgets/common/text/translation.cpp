#include "widgets/common/text/translation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

#include <algorithm>

namespace ks {
namespace {

constexpr const char* kLanguageKey = "window/language";
constexpr const char* kTranslationFolder = ":/translations";
constexpr const char* kEnglishCode = "en";
constexpr const char* kPseudoCode = "pseudo";

QString nameOfLanguage(const QString& code) {
    if (code == kPseudoCode) {
        return QObject::tr("Pseudo-language, for translators");
    }
    // Qt would call it American.
    return code == kEnglishCode ? "English" : QLocale(code).nativeLanguageName();
}

/// The user's choice if it is built in, or else the first of the system's languages that is.
QString languageToSpeak() {
    const std::vector<Language> available = availableLanguages();
    for (QString wanted : QStringList(chosenLanguage()) + QLocale::system().uiLanguages()) {
        for (const QString& code : {wanted.replace('-', '_'), wanted.section('_', 0, 0)}) {
            if (std::ranges::find(available, code, &Language::code) != available.end()) {
                return code;
            }
        }
    }
    return kEnglishCode;
}

void installTranslator(QTranslator& translator, const QString& name, const QString& folder) {
    if (translator.load(name, folder)) {
        QCoreApplication::installTranslator(&translator);
    }
}

} // namespace

std::vector<Language> availableLanguages() {
    std::vector<Language> languages;
    for (const QFileInfo& file : QDir(kTranslationFolder).entryInfoList(QDir::Files, QDir::Name)) {
        languages.push_back({file.baseName(), nameOfLanguage(file.baseName())});
    }
    return languages;
}

QString chosenLanguage() {
    return QSettings().value(kLanguageKey).toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue(kLanguageKey, code);
}

Translation::Translation() {
    installTranslator(m_english, kEnglishCode, kTranslationFolder);
    if (const QString code = languageToSpeak(); code != kEnglishCode) {
        installTranslator(m_qt, "qtbase_" + code,
                          QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installTranslator(m_own, code, kTranslationFolder);
    }
}

} // namespace ks
