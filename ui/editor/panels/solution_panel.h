#pragma once

#include "core/game/recorded_game.h"
#include "core/model/puzzle_adviser.h"
#include "ui/editor/level_document.h"

#include <QLine>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace qsnake {

/// Solves a puzzle after every change, and shows what that finds. It hides for any other level.
class SolutionPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SolutionPanel(LevelDocument &document, QWidget *parent = nullptr);

signals:
    /// The head's moves, in cells. Across a wrap or a portal, a move leads to the cell next door.
    void pathChanged(const QList<QLine> &steps);
    void watchRequested(const qsnake::RecordedGame &game);

private:
    void followLevel();
    void takeAdvice(const Advice &advice);
    void showSolution(const QString &verdict);
    void showPath();
    int shortest() const { return static_cast<int>(m_moves.size()); }

    LevelDocument &m_document;
    PuzzleAdviser m_adviser;
    std::optional<Level> m_asked; ///< The level last solved, without its name and texts.
    std::optional<GameSetup> m_setup;
    std::vector<Move> m_moves;
    QLabel *m_verdict;
    QCheckBox *m_showsPath;
    QPushButton *m_watch;
    QPushButton *m_setPar;
};

} // namespace qsnake
