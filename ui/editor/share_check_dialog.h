#pragma once

#include "core/formats/pack_text.h"
#include "core/model/play_check.h"
#include "core/worker.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace qsnake {

/// Has each level of a pack played in the background, and shows in one table whether it can be won,
/// its par and its difficulty. Accepted means share. Enter does that only once every level is fine.
class ShareCheckDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ShareCheckDialog(const LevelPack &pack, QWidget *parent = nullptr);

    /// Adds a line under the table. It does not stand in the way of sharing.
    void advise(const QString &text);
    void done(int result) override;

signals:
    /// The designer wants to see this level, counted from 0. The dialog is then rejected.
    void levelChosen(int index);

private:
    /// Each level gives one once it is read, and if it has no errors another once it is played.
    struct Finding
    {
        int index;
        QString name;
        std::optional<int> par;
        bool hasNotes;
        Problems errors;
        std::optional<PlayReport> played;
    };

    static void checkPack(const LevelPack &pack, QPromise<Finding> &promise);
    void createTable(int levels);
    QWidget *createButtons();
    void showFinding(const Finding &finding);
    void showState();
    void showReason();
    void finish();
    void goToLevel();

    QLabel *m_summary;
    QTreeWidget *m_table;
    QLabel *m_reason;
    QLabel *m_advice;
    QProgressBar *m_progress;
    QPushButton *m_stop;
    QPushButton *m_goTo;
    QPushButton *m_share;
    int m_checked = 0;
    int m_bad = 0;
    std::optional<int> m_firstBad;
    Worker m_worker{1, Worker::Priority::Low};
    JobWatcher<Finding> m_job;
};

} // namespace qsnake
