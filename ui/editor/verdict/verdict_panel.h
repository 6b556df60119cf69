#pragma once

#include "ui/editor/verdict/live_solution.h"
#include "ui/editor/verdict/verdict_text.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QMenu;
class QProgressBar;
class QPushButton;

namespace qsnake {

class DocumentFile;
class EditorView;
class SolutionStepper;
class ToolController;

/// The one place that says whether the level plays, whether it can be won and what par is right,
/// and marks its findings on the board. Its size never depends on what it says.
class VerdictPanel : public QWidget
{
    Q_OBJECT

public:
    VerdictPanel(LevelDocument &document, const DocumentFile &file, ToolController &tools,
                 EditorView &view, QWidget *parent = nullptr);

    void addCommandsTo(QMenu &menu);

    /// Starts a trial, which lasts until the level would play differently. A puzzle needs none, and
    /// its solution gets the focus. `level` is the document's, free of errors and with a name.
    void tryOut(const Level &level);

    /// Looks for changes that lengthen a puzzle's solution, or goes to the next one that was found.
    void makeHarder();
    /// Offers to keep the moves that have won a test play.
    void noteWin(std::span<const Move> moves) { m_study.noteWin(moves); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void trialRequested();
    /// A game that the autopilot won.
    void watchRequested(const qsnake::RecordedGame &game);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    /// A step that would be right, such as to set a par.
    struct Offer
    {
        QString text;
        QString explanation;
        std::function<void()> take;
    };

    QLayout *createText();
    QWidget *createControls();
    std::optional<Offer> offer();
    std::optional<Offer> gravityOffer() const;
    void takeOffer();
    void startOrStop();
    void watch();
    void goToRemark();
    void followLevel();
    void endTrial();
    void showVerdict();
    void showRemarks(std::vector<Remark> remarks);
    void showControls();
    void showProgress();

    LevelDocument &m_document;
    const DocumentFile &m_file;
    ToolController &m_tools;
    EditorView &m_view;
    LiveSolution m_solution;
    PuzzleStudy m_study;
    TrialRunner m_runner;
    std::optional<TrialPlan> m_trial;
    Level m_tried; ///< What the trial is about, without its description.
    Remark m_shownHeadline;
    std::vector<Remark> m_remarks;

    QLabel *m_badge;
    QLabel *m_headline;
    QListWidget *m_list;
    SolutionStepper *m_stepper;
    QProgressBar *m_progress;
    QPushButton *m_startOrStop;
    QPushButton *m_watch;
    QPushButton *m_offer;
};

} // namespace qsnake
