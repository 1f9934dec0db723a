#include "widgets/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace arcuate {

using namespace Qt::StringLiterals;

QList<Language> languages() {
    return {{.code = u"en"_s, .name = u"English"_s},
            {.code = u"es"_s, .name = u"Español (traducido por un modelo)"_s},
            {.code = u"ko"_s, .name = u"한국어 (모델 번역)"_s}};
}

void installLanguage(const QString& code) {
    const QString system = QLocale::languageToCode(QLocale::system().language());
    const QString chosen = code.isEmpty() ? system : code;
    const bool translated = std::ranges::contains(languages(), chosen, &Language::code);
    // The system's own keeps its country's habits. Without its language, its month names would stand among English
    // words.
    QLocale::setDefault(translated && chosen == system ? QLocale::system() : QLocale(translated ? chosen : u"en"_s));
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_", u":/translations/arcuate_"_s}) {
        if (auto* translator = new QTranslator(qApp); translated && translator->load(file + chosen)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace arcuate
