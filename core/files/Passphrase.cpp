#include "files/Passphrase.h"

#include <QUuid>
#include <openssl/evp.h>

#include <array>
#include <stdexcept>

namespace arcuate {
namespace {

constexpr qsizetype saltBytes = 16;

QByteArray derive(const QByteArray& salt, const QString& passphrase) {
    // Keyboards differ in how they compose an accent or a syllable.
    const QByteArray text = passphrase.normalized(QString::NormalizationForm_KC).toUtf8();
    std::array<unsigned char, 32> key{};
    if (EVP_PBE_scrypt(text.constData(), text.size(), reinterpret_cast<const unsigned char*>(salt.constData()),
                       salt.size(), 1 << 16, 8, 1, 1 << 27, key.data(), key.size()) != 1) {
        throw std::runtime_error("scrypt failed");
    }
    return salt + QByteArrayView(key);
}

} // namespace

QByteArray hashPassphrase(const QString& passphrase) {
    return derive(QUuid::createUuid().toRfc4122(), passphrase);
}

bool matchesPassphrase(const QByteArray& hash, const QString& passphrase) {
    return derive(hash.left(saltBytes), passphrase) == hash;
}

} // namespace arcuate
