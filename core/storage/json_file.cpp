#include "core/storage/json_file.h"

#include "core/formats/json_text.h"
#include "core/storage/files.h"
#include "core/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace qsnake {
namespace {

constexpr qint64 maxJsonBytes = 64 << 20;
constexpr int lockWaitMs = 5000;

enum class Condition : std::uint8_t { Usable, Damaged, Protected };

/// Nothing if the text is past a limit, and an empty object if it is damaged.
std::optional<QJsonObject> parseWithinLimits(const QByteArray &bytes)
{
    if (bytes.size() > maxJsonBytes)
        return std::nullopt;
    QJsonParseError error{};
    const QJsonObject json = parseJsonObject(bytes, &error);
    return error.error == QJsonParseError::DocumentTooLarge ? std::nullopt : std::optional(json);
}

Condition inspect(const JsonFile &file, QJsonObject &content, Notices &notices)
{
    content = {};
    if (!QFileInfo::exists(file.path))
        return Condition::Usable;

    const Result<QByteArray> bytes = readOrdinaryFile(file.path, maxJsonBytes);
    if (!bytes) {
        notices.append(leftAloneText(file.path, bytes.error().message));
        return Condition::Protected;
    }
    const std::optional<QJsonObject> parsed = parseWithinLimits(*bytes);
    if (!parsed) {
        notices.append(leftAloneText(file.path, Text::tr("It is too large to read.")));
        return Condition::Protected;
    }
    const QJsonObject &json = *parsed;
    if (json[u"version"].toDouble() > file.version) {
        notices.append(leftAloneText(file.path, Text::tr("It is from a newer version of qsnake.")));
        return Condition::Protected;
    }
    if (json[u"format"] != file.format || json[u"version"].toInt() < 1 || !file.isValid(json))
        return Condition::Damaged;
    content = json;
    return Condition::Usable;
}

/// Whether the file may be written. The caller holds the lock.
bool readForWriting(const JsonFile &file, QJsonObject &content, Notices &notices)
{
    const Condition condition = inspect(file, content, notices);
    return condition == Condition::Usable
           || (condition == Condition::Damaged && renameDamaged(file.path, notices));
}

QString lockPathOf(const JsonFile &file)
{
    return file.path + ".lock"_L1;
}

} // namespace

QJsonObject JsonFile::read(Notices &notices) const
{
    // Files are replaced whole, so reading needs no lock. Renaming does: another copy may
    // have put a good file there by now.
    QJsonObject content;
    if (inspect(*this, content, notices) == Condition::Damaged) {
        QLockFile lock(lockPathOf(*this));
        if (takeLock(lock, lockWaitMs))
            readForWriting(*this, content, notices);
        else
            notices.append(leftAloneText(path, Text::tr("It is damaged.")));
    }
    return content;
}

bool JsonFile::update(const std::function<void(QJsonObject &)> &change, Notices &notices) const
{
    QLockFile lock(lockPathOf(*this));
    if (!QFileInfo(path).dir().mkpath(u"."_s) || !takeLock(lock, lockWaitMs)) {
        notices.append(saveError(path, lock.error() == QLockFile::LockFailedError
                                           ? Text::tr("Another copy of qsnake is holding it")
                                           : Text::tr("The disk is full, or the folder read-only"))
                           .message);
        return false;
    }

    QJsonObject content;
    if (!readForWriting(*this, content, notices))
        return false;
    change(content);
    content[u"format"] = format;
    content[u"version"] = version;
    const QByteArray bytes = QJsonDocument(content).toJson();
    const std::optional<Error> error =
        parseWithinLimits(bytes) ? saveFile(path, bytes)
                                 : saveError(path, Text::tr("It would be too large to read"));
    if (error)
        notices.append(error->message);
    return !error;
}

bool renameDamaged(const QString &path, Notices &notices)
{
    QString aside = path + ".damaged"_L1;
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + u".damaged-%1"_s.arg(number);

    if (!retryWhileBusy([&] { return QDir().rename(path, aside); })) {
        notices.append(leftAloneText(path, Text::tr("It is damaged.")));
        return false;
    }
    notices.append(Text::tr("“%1” was damaged. It is kept as “%2”.")
                       .arg(QFileInfo(path).fileName(), QDir::toNativeSeparators(aside)));
    return true;
}

QString leftAloneText(const QString &path, const QString &cause)
{
    //: %2 is a sentence, such as "It is damaged."
    return Text::tr("“%1” is left alone, so nothing is kept in it. %2")
        .arg(QDir::toNativeSeparators(path), cause);
}

} // namespace qsnake
