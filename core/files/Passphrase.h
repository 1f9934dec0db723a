#pragma once

#include <QByteArray>
#include <QString>

namespace arcuate {

/// A fresh salt, then a key that is slow to try guesses against.
QByteArray hashPassphrase(const QString& passphrase);

bool matchesPassphrase(const QByteArray& hash, const QString& passphrase);

} // namespace arcuate
