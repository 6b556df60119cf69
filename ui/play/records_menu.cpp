#include "ui/play/records_menu.h"

#include "core/formats/snakefall_import.h"
#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/storage/replay_file.h"
#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/common/questions.h"
#include "ui/input/key_map.h"

#include <QFileDialog>

namespace qsnake {
namespace {

QString replayFilter()
{
    return Text::tr("Replays (*.snakereplay);;All files (*)");
}

} // namespace

std::optional<SavedGame> openReplayFile(QWidget *parent, const QString &path)
{
    ReplayReading reading = loadReplay(path);
    if (reading.game)
        return SavedGame{*std::move(reading.game), reading.resume};
    showError(parent, Text::tr("Cannot Open This Replay"),
              describe(*reading.problem, QDir::toNativeSeparators(path)));
    return std::nullopt;
}

void askToSaveReplay(QWidget *parent, const RecordedGame &game)
{
    const QString level = baseNameFor(shownName(game.game().level()));
    const QString name = u"%1 %2"_s.arg(level, QString::number(GameResult::of(game.game()).score));

    const QString path = askWhereToSave(parent, Text::tr("Save Replay"),
                                        QDir::home().filePath(name.simplified() + replaySuffix),
                                        replayFilter(), replaySuffix);
    if (path.isEmpty())
        return;
    if (const std::optional<Error> error = saveReplay(path, game))
        showError(parent, Text::tr("Cannot Save the Replay"), error->message);
}

RecordsMenu::RecordsMenu(Session &session, QWidget &window)
    : QMenu(tr("Re&cords"), &window)
    , m_session(session)
    , m_window(window)
{
    GameModel *model = &session.model();
    addAction(tr("&Top Tens"), shiftedOnMac(Qt::CTRL | Qt::Key_H), this,
              [this] { emit destinationChosen(Destination::Records); });
    addAction(tr("&Recent Games"), Qt::CTRL | Qt::Key_G, this,
              [this] { emit destinationChosen(Destination::RecentGames); });
    addAction(tr("&Open Replay…"), this, [this] {
        const QString path = QFileDialog::getOpenFileName(&m_window, Text::tr("Open Replay"),
                                                          QDir::homePath(), replayFilter());
        if (!path.isEmpty())
            emit fileChosen(path);
    });
    addSeparator();
    m_watch = addAction(tr("&Watch This Game"), Qt::CTRL | Qt::Key_R, this, [this, model] {
        model->pause();
        emit watchRequested(0ms);
    });
    m_lastSeconds = addAction(tr("&Last Five Seconds"), Qt::Key_Backspace, this, [this, model] {
        if (model->mayRestart())
            emit watchRequested(model->time() - 5s);
    });
    m_lastSeconds->setIconText(tr("Last 5 Seconds"));
    m_linked =
        addAction(tr("Watch the Lin&k’s Replay"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this, [this] {
            const Result<RecordedGame> replay = playLinkedReplay(m_session.status().plan.level);
            if (replay)
                emit replayChosen(*replay);
            else
                showError(&m_window, Text::tr("Cannot Open This Replay"), replay.error().message);
        });
    m_linked->setIconText(tr("Link’s Replay"));
    m_save = addAction(tr("Sa&ve This Game…"), this, [this, model] {
        model->pause();
        askToSaveReplay(&m_window, model->recordedGame());
    });
}

void RecordsMenu::showState(bool gameIsShown)
{
    const Phase phase = m_session.model().phase();
    m_lastSeconds->setEnabled(gameIsShown && phase == Phase::Finished);
    m_watch->setEnabled(gameIsShown && phase != Phase::Waiting);
    m_linked->setVisible(gameIsShown && hasLinkedReplay(m_session.status().plan.level));
    m_save->setEnabled(m_watch->isEnabled());
}

} // namespace qsnake
