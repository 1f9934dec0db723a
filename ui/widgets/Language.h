#pragma once

#include <QList>
#include <QString>

namespace arcuate {

struct Language {
    QString code;
    /// In the language itself, with the word that a model translated it.
    QString name;
};

QList<Language> languages();

/// With its dates and numbers, for whatever is made from now on. An empty code stands for the system's language.
void installLanguage(const QString& code);

} // namespace arcuate
