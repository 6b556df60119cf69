#include "core/storage/campaign.h"

#include "core/storage/level_library.h"
#include "core/text.h"

#include <QFileInfo>
#include <QJsonArray>

namespace qsnake {
namespace {

/// "doors" for ":/levels/campaign/05-doors.snake", so that a win outlasts a change of order.
/// Empty outside the campaign.
QString campaignKey(const QString &path)
{
    return campaignLevels().contains(path) ? QFileInfo(path).baseName().section(u'-', 1)
                                           : QString();
}

QStringList winsIn(const QJsonObject &content)
{
    return content[u"won"].toVariant().toStringList();
}

bool isSoundProgress(const QJsonObject &content)
{
    const QJsonValue won = content[u"won"];
    return won.isArray() && won.toArray() == QJsonArray::fromStringList(winsIn(content));
}

} // namespace

QStringList campaignLevels()
{
    static const QStringList levels = levelsIn(u":/levels/campaign"_s);
    return levels;
}

std::optional<QString> nextCampaignLevel(const QString &path)
{
    const QStringList levels = campaignLevels();
    const qsizetype index = levels.indexOf(path);
    if (index < 0 || index + 1 == levels.size())
        return std::nullopt;
    return levels[index + 1];
}

Progress::Progress(const UserFolders &folders)
    : m_file{folders.dataFolder + "/campaign.json"_L1, u"qsnake campaign"_s, 1, isSoundProgress}
    , m_won(winsIn(m_file.read(m_notices)))
{
}

bool Progress::isWon(const QString &path) const
{
    const QString key = campaignKey(path);
    return !key.isEmpty() && m_won.contains(key);
}

int Progress::wonCount() const
{
    return static_cast<int>(std::ranges::count_if(
        campaignLevels(), [this](const QString &path) { return isWon(path); }));
}

QString Progress::firstOpenLevel() const
{
    const QStringList levels = campaignLevels();
    const auto open =
        std::ranges::find_if_not(levels, [this](const QString &path) { return isWon(path); });
    return open != levels.end() ? *open : levels.front();
}

std::optional<Error> Progress::markWon(const QString &path)
{
    const QString key = campaignKey(path);
    if (key.isEmpty())
        return std::nullopt;

    m_won.append(key);
    const auto addWins = [this](QJsonObject &content) {
        m_won = winsIn(content) + m_won;
        m_won.removeDuplicates();
        content[u"won"] = QJsonArray::fromStringList(m_won);
    };
    Notices notices;
    if (!m_file.update(addWins, notices))
        return Error{notices.join(u' ')};
    m_notices += notices;
    return std::nullopt;
}

} // namespace qsnake
