#pragma once

#include <QEventLoop>
#include <QPointer>
#include <QRandomGenerator>
#include <QTimer>
#include <QWidget>

#include <deque>
#include <functional>

class QFileDialog;
class QMenu;

namespace qsnake {

/// Uses whichever windows are open, at random, as a person with a mouse and a keyboard could: it
/// leaves alone what a modal dialog blocks, and goes on inside that dialog's event loop.
///
/// No key or click ever reaches a file dialog, where it could open or delete anything. Such a
/// dialog is cancelled, or given one of the `files`.
///
/// QT_LOGGING_RULES=qsnake.randomuser.debug=true lists the steps.
class RandomUser : public QObject
{
    Q_OBJECT

public:
    struct Belongings
    {
        QStringList files; ///< Absolute paths to drop, open and overwrite. They need not exist.
        QStringList texts; ///< To paste.
    };

    RandomUser(quint32 seed, Belongings belongings);

    /// Adds a kind of step. The built-in ones weigh about 100 together.
    void addHabit(int weight, const std::function<void()> &step);

    /// Takes steps until `isDone`, and then cancels every menu and dialog.
    void run(std::function<bool()> isDone);
    int steps() const { return m_steps; }

    /// Whether the window is on screen, with no menu or modal dialog in its way.
    static bool canUse(const QWidget &window);

    int below(qsizetype bound) { return m_random.bounded(static_cast<int>(bound)); }
    bool oneIn(int count) { return below(count) == 0; }

    template <typename List>
    auto anyOf(const List &list)
    {
        return list[below(std::ssize(list))];
    }

signals:
    /// A step is about to be taken in this window.
    void aboutToUse(QWidget &window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void takeTurn();
    void act();
    void windDown();
    void planStep(QWidget &window);
    void answer(QFileDialog &dialog);

    void pressAnyKey();
    void paste();
    void clickAnywhere();
    void clickAnyButton();
    void drag();
    void turnWheel();
    void openAnyMenu();
    void chooseFrom(QMenu &menu);
    void dropFile();
    void resizeWindow();
    void switchWindow();

    bool lingers();
    QPoint anyPoint();
    QAction *leastUsed(const QList<QAction *> &actions);
    int usesOf(const QAction &action) const;
    void planKey(QKeyCombination key);
    void planClick(QWidget &window, QPoint point);
    template <typename Send>
    void planMouse(QWidget &window, QPoint point, Send send);

    QRandomGenerator m_random;
    Belongings m_belongings;
    std::vector<std::function<void()>> m_habits; ///< Each as often as it weighs.
    QHash<QString, int> m_menuUses;

    QPointer<QWidget> m_window; ///< Of the step that is being planned.
    /// What is left of the step. Any one event may block, or destroy its window.
    std::deque<std::function<void()>> m_planned;
    int m_steps = 0;

    std::function<bool()> m_isDone;
    bool m_isWindingDown = false;
    QEventLoop m_loop;
    QTimer m_nextTurn;
    int m_busyLoopLevel = 0; ///< Of the innermost turn that has not returned, or 0.
};

} // namespace qsnake
