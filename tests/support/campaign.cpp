#include "tests/support/campaign.h"

#include "core/ai/driver.h"
#include "core/formats/fingerprint.h"
#include "core/model/game_plan.h"

namespace qsnake {

QStringList campaignLevels()
{
    return pathsIn(campaignPacks());
}

QStringList pathsIn(const std::vector<SharedPack> &packs)
{
    QStringList paths;
    for (const SharedPack &pack : packs) {
        for (int number = 1; number <= pack->size(); ++number)
            paths.append(pack->pathOf(number));
    }
    return paths;
}

Notices storeWin(const UserFolders &folders, const QString &path, const LevelRecord &record)
{
    const GamePlan plan = *GamePlan::ofFile(path);
    Progress news;
    news.wins[levelKey(plan.level)] = record;
    Notices notices;
    ProgressFile(folders).add(news, notices);
    return notices;
}

std::optional<LevelRecord> storedWin(const UserFolders &folders, const QString &path)
{
    const GamePlan plan = *GamePlan::ofFile(path);
    Notices notices;
    return ProgressFile(folders).read(notices).recordOf(levelKey(plan.level));
}

Game flownToTheEnd(const GameSetup &setup)
{
    Game game(setup);
    const auto pilot = makeAutopilot(game, 0);
    for (int instant = 0; instant < 20'000 && !game.isOver(); ++instant) {
        game.press(0, pilot->choose(game));
        game.advance();
    }
    return game;
}

QByteArray typedPack(int levels, const QByteArray &keys)
{
    QByteArray bytes = "qsnake pack 1\n" + keys;
    for (int number = 1; number <= levels; ++number) {
        bytes += QStringLiteral("qsnake level 2\nname: L%1\nseed: %1\ngoal: 1\npar: 2\n"
                                "start: 2,1 right 3\nfood: 4,1 plain\nmap:\n"
                                "......\n......\n......\n......\n")
                     .arg(number)
                     .toUtf8();
    }
    return bytes;
}

} // namespace qsnake
