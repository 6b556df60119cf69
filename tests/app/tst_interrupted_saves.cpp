#include "core/board/generator.h"
#include "core/model/profile.h"
#include "core/storage/drafts.h"
#include "core/storage/files.h"
#include "core/storage/game_archive.h"
#include "core/storage/level_file.h"
#include "core/storage/level_library.h"
#include "core/storage/pack_file.h"
#include "core/storage/replay_file.h"
#include "core/storage/score_book.h"
#include "tests/support/boards.h"
#include "tests/support/campaign.h"
#include "tests/support/doomed_child.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/board/board_painter.h"

#include <QApplication>
#include <QDir>
#include <QImageWriter>
#include <QRegularExpression>
#include <QTest>

using namespace qsnake;

namespace {

constexpr int triesEach = isSanitized ? 20 : 200; // a sanitized process is slow to copy

enum Edition { Old, New };

struct KindOfFile
{
    const char *name;
    const char *pattern; ///< Of its file, below the scratch folder.
    /// Saves as the program does. Returns whether it reported success.
    bool (*save)(const UserFolders &, Edition);
};

Level levelOf(Edition edition)
{
    return generateLevel(WallPattern::Rooms, {20 + edition, 16}, 1);
}

RecordedGame gameOf(Edition edition)
{
    RecordedGame game({drawnLevel("f..... o>ff.. ...... ......")});
    game.advanceTo(edition == Old ? 140ms : 280ms);
    return game;
}

bool saveALevel(const UserFolders &folders, Edition edition)
{
    return !saveLevel(folders.levelsFolder() + "/a.snake", levelOf(edition));
}

bool saveAPicture(const UserFolders &folders, Edition edition)
{
    const Level level = drawnLevel(edition == Old ? ">... .... .... ...." : ">... .#.. .... ....");
    return !savePicture(folders.levelsFolder() + "/a.png", level, loadTheme("light", {}));
}

bool saveAReplay(const UserFolders &folders, Edition edition)
{
    return !saveReplay(folders.levelsFolder() + "/a.snakereplay", gameOf(edition));
}

bool saveTheGame(const UserFolders &folders, Edition edition)
{
    Notices notices;
    GameArchive archive(folders);
    return archive.resumeSaved(notices).has_value() == (edition == New)
           && archive.save({gameOf(edition)}, notices);
}

bool saveAScore(const UserFolders &folders, Edition edition)
{
    // Several old ones make the table larger than the replay that is saved just before it.
    Notices notices;
    bool entered = true;
    for (int count = edition == Old ? 8 : 1; count > 0; --count)
        entered = entered && ScoreBook(folders).enter(gameOf(edition), "Zoë", notices).place;
    return entered && notices.isEmpty();
}

bool saveProgress(const UserFolders &folders, Edition edition)
{
    bool saved = true;
    for (const QString &path :
         edition == Old ? campaignLevels().sliced(1, 8) : campaignLevels().first(1))
        saved = saved && storeWin(folders, path).isEmpty();
    return saved;
}

bool saveAPack(const UserFolders &folders, Edition edition)
{
    return QDir().mkpath(folders.levelsFolder())
           && !saveFile(folders.levelsFolder() + "/a.snakepack",
                        *writePack(readPack(typedPack(edition == Old ? 8 : 9), {})));
}

std::vector<DraftFile> claimEveryDraft(const UserFolders &folders)
{
    std::vector<DraftFile> drafts;
    QStringList paths;
    while (std::optional<DraftFile> draft = DraftFile::claimOrphan(folders, paths)) {
        paths.append(draft->path());
        drafts.push_back(*std::move(draft));
    }
    return drafts;
}

bool saveADraft(const UserFolders &folders, Edition edition)
{
    std::vector<DraftFile> drafts = claimEveryDraft(folders);
    if (edition == Old)
        drafts.emplace_back(folders);
    return drafts.size() == 1 && !drafts.front().write({levelOf(edition)});
}

bool saveTheSettings(const UserFolders &folders, Edition edition)
{
    Settings settings;
    settings.choose(edition == Old ? Preset::Lime : Preset::Ink);
    return !Profile(folders).saveSettings(settings);
}

constexpr std::array kindsOfFile{
    KindOfFile{"level", "data/levels/*.snake", saveALevel},
    KindOfFile{"pack", "data/levels/*.snakepack", saveAPack},
    KindOfFile{"picture", "data/levels/*.png", saveAPicture},
    KindOfFile{"replay", "data/levels/*.snakereplay", saveAReplay},
    KindOfFile{"saved game", "data/*.snakereplay", saveTheGame},
    KindOfFile{"scores", "data/*.json", saveAScore},
    KindOfFile{"progress", "data/*.json", saveProgress},
    KindOfFile{"draft", "data/drafts/*.snake", saveADraft},
    KindOfFile{"settings", "config/*.conf", saveTheSettings},
};

using SaveRunner = ChildEnd (*)(const Doom &, const std::function<bool()> &);

/// A full disk needs no child process.
ChildEnd runHere(const Doom &doom, const std::function<bool()> &save)
{
    std::optional<FullDisk> fullDisk;
    if (doom.room)
        fullDisk.emplace(*doom.room);
    return save() ? ChildEnd::Succeeded : ChildEnd::Failed;
}

/// One file, whose old edition is put back before each attempt to save the new one. Whatever else
/// an attempt leaves behind stays there for the next.
class SaveTrial
{
public:
    SaveTrial(const KindOfFile &kind, SaveRunner run)
        : m_kind(kind)
        , m_run(run)
    {
        QDir().mkpath(m_scratch.folders().levelsFolder());
        m_run({}, saving(Old));
        m_oldBytes = contentsOf(path());
        m_old = contents();
        attempt({});
        m_new = contents();
    }

    bool isSound() const { return !m_old.isEmpty() && !m_new.isEmpty() && m_old != m_new; }
    int newSize() const { return int(m_new.size()); }

    ChildEnd attempt(const Doom &doom)
    {
        m_scratch.write(QDir(m_scratch.path()).relativeFilePath(path()), m_oldBytes);
        return m_run(doom, saving(New));
    }

    bool hasOld() const { return contents() == m_old; }
    bool hasNew() const { return contents() == m_new; }

    /// How many things the program would list for the user.
    qsizetype listed() const
    {
        const UserFolders folders = m_scratch.folders();
        return levelsIn(folders.levelsFolder()).size() + std::ssize(claimEveryDraft(folders))
               + std::ssize(recentGames(folders));
    }

private:
    std::function<bool()> saving(Edition edition) const
    {
        return [this, edition] { return m_kind.save(m_scratch.folders(), edition); };
    }

    /// Empty unless just one file fits the pattern.
    QString path() const
    {
        const QFileInfo pattern(m_scratch.path(m_kind.pattern));
        const QFileInfoList files = pattern.dir().entryInfoList({pattern.fileName()}, QDir::Files);
        return files.size() == 1 ? files.front().filePath() : QString();
    }

    /// Without the lines in which a score tells when it was entered.
    QString contents() const
    {
        static const QRegularExpression stamps(R"re("(date|replay)": ".*")re");
        return QString::fromLatin1(contentsOf(path())).remove(stamps);
    }

    KindOfFile m_kind;
    SaveRunner m_run;
    Scratch m_scratch;
    QByteArray m_oldBytes;
    QString m_old;
    QString m_new;
};

} // namespace

class TestInterruptedSaves : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("kind");
        for (int kind = 0; kind < std::ssize(kindsOfFile); ++kind)
            QTest::newRow(kindsOfFile.at(kind).name) << kind;
    }

    void initTestCase()
    {
        SKIP_WITHOUT_POSIX();
        qputenv("TMPDIR", QFile::encodeName(m_temporary.path())); // a kill leaves things there

        // What is loaded at first use is loaded here, once, and not by each child.
        QVERIFY(QImageWriter::supportedImageFormats().contains("png"));
        const Scratch scratch;
        for (const auto save : {saveTheGame, saveAScore, saveProgress, saveADraft, saveTheSettings})
            QVERIFY(save(scratch.folders(), Old));
    }

    /// Half of the kills come after a given byte was written, and the others at any instant. Only
    /// those count that come before the save has returned.
    void aKillLeavesTheOldFileOrTheNew()
    {
        QFETCH_GLOBAL(int, kind);
        SaveTrial trial(kindsOfFile.at(kind), runDoomed);
        QVERIFY(trial.isSound());
        const qsizetype listed = trial.listed();

        Random random(kind);
        int reach = 2000; // in microseconds; it settles near the time that a save takes
        for (int kills = 0; kills < triesEach;) {
            const bool byByte = kills % 2 == 0;
            const ChildEnd end = trial.attempt(
                byByte ? Doom{.room = random.below(trial.newSize()), .killWhenFull = true}
                       : Doom{.killAfter = std::chrono::microseconds(1 + random.below(reach))});
            if (end == ChildEnd::Killed) {
                ++kills;
                QVERIFY(trial.hasOld() || trial.hasNew());
            } else {
                QCOMPARE(end, ChildEnd::Succeeded);
                QVERIFY(!byByte && trial.hasNew());
            }
            if (!byByte)
                reach += end == ChildEnd::Killed ? reach / 16 + 1 : -reach / 4;
        }
        QCOMPARE(trial.listed(), listed);
        QCOMPARE(trial.attempt({}), ChildEnd::Succeeded);
        QVERIFY(trial.hasNew());
    }

    /// This has to come last: drawing here starts threads, which a later child would wait for.
    void aFullDiskKeepsTheOldFile()
    {
        QFETCH_GLOBAL(int, kind);
        SaveTrial trial(kindsOfFile.at(kind), runHere);
        QVERIFY(trial.isSound());
        for (int attempt = 0; attempt < triesEach; ++attempt) {
            QCOMPARE(trial.attempt({.room = (trial.newSize() - 1) * attempt / (triesEach - 1)}),
                     ChildEnd::Failed);
            QVERIFY(trial.hasOld());
        }
        QCOMPARE(trial.attempt({}), ChildEnd::Succeeded);
        QVERIFY(trial.hasNew());
    }

private:
    Scratch m_temporary;
};

QSNAKE_TEST(TestInterruptedSaves, QApplication)
#include "tst_interrupted_saves.moc"
