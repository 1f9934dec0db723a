#include "files/Zip.h"

#include "files/Files.h"

#include <QFileInfo>
#include <zip.h>

namespace arcuate {

struct Zip::Handle {
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive{nullptr, zip_discard};

    [[nodiscard]] zip_stat_t factsOf(qint64 index) const {
        zip_stat_t facts;
        zip_stat_init(&facts);
        zip_stat_index(archive.get(), index, 0, &facts);
        return facts;
    }
};

Outcome<Zip> Zip::open(const QString& path) {
    Zip zip;
    zip.handle_ = std::make_shared<Handle>();
    int code = 0;
    zip.handle_->archive.reset(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, &code));
    if (!zip.handle_->archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const auto release = qScopeGuard([&] { zip_error_fini(&error); });
        return fail(Fault::DamagedZip, zip_error_strerror(&error));
    }
    const qint64 count = zip_get_num_entries(zip.handle_->archive.get(), 0);
    double room = std::max<double>(largestFileBytes, static_cast<double>(QFileInfo(path).size()) * mostGrowth);
    for (qint64 index = 0; index < count; ++index) {
        const zip_stat_t facts = zip.handle_->factsOf(index);
        room -= static_cast<double>(facts.size);
        if (count > mostMembers || room < 0) {
            return fail(Fault::ZipTooLarge, mostMembers, mostGrowth);
        }
        const QString name = QString::fromUtf8(facts.name).replace(u'\\', u'/');
        // macOS adds a shadow of each file's attributes.
        if (!name.endsWith(u'/') && !name.startsWith(u"__MACOSX/")) {
            zip.indices_[zip.indices_.contains(name) ? QStringLiteral("%1 (%2)").arg(name, QString::number(index))
                                                     : name] = index;
        }
    }
    return zip;
}

Outcome<QByteArray> Zip::read(const QString& name, qint64 count) const {
    if (!indices_.contains(name)) {
        return fail(Fault::FileMissing);
    }
    const zip_uint64_t size = handle_->factsOf(indices_[name]).size;
    if (size == 0) {
        return fail(Fault::FileEmpty);
    }
    if (count >= largestFileBytes && std::cmp_greater(size, largestFileBytes)) {
        return fail(Fault::FileTooLarge, largestFileBytes >> 20);
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> member(
        zip_fopen_index(handle_->archive.get(), indices_[name], 0), zip_fclose);
    if (!member) {
        return fail(Fault::DamagedZip, zip_strerror(handle_->archive.get()));
    }
    QByteArray bytes(static_cast<qsizetype>(std::min<zip_uint64_t>(size, count)), Qt::Uninitialized);
    // libzip compares the checksum only when it is read past the end.
    if (char beyond = 0; zip_fread(member.get(), bytes.data(), bytes.size()) != bytes.size() ||
                         (std::cmp_equal(bytes.size(), size) && zip_fread(member.get(), &beyond, 1) != 0)) {
        return fail(Fault::DamagedZip, zip_file_strerror(member.get()));
    }
    return bytes;
}

} // namespace arcuate
