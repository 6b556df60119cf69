#include "tests/support/random_user.h"

#include "tests/support/widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QTest>
#include <QThread>
#include <QWindow>

namespace qsnake {
namespace {

Q_LOGGING_CATEGORY(stepLog, "qsnake.randomuser", QtInfoMsg)

constexpr const char *blockedProperty = "isBlockedByModalDialog";

/// In an order that is the same on every run.
QWidgetList usableWindows()
{
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([](const QWidget *window) { return !RandomUser::canUse(*window); });
    std::ranges::sort(windows, {}, [](const QWidget *window) {
        return std::string_view(window->metaObject()->className());
    });
    return windows;
}

/// The window that gets the keys, unless it may not be used.
QWidget *frontWindow()
{
    if (QWidget *popup = QApplication::activePopupWidget())
        return popup;
    QWidget *active = QApplication::activeWindow();
    return active && RandomUser::canUse(*active) ? active : nullptr;
}

template <typename Child>
QList<Child *> visibleChildren(const QWidget &window)
{
    QList<Child *> children = window.findChildren<Child *>();
    children.removeIf([&window](const Child *child) {
        return child->window() != &window || child->visibleRegion().isEmpty();
    });
    return children;
}

bool canChoose(const QAction *action)
{
    return action->isVisible() && action->isEnabled() && !action->isSeparator();
}

Qt::KeyboardModifiers anyModifiers(RandomUser &user)
{
    return user.oneIn(4) ? user.anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier})
                         : Qt::NoModifier;
}

Qt::MouseButton anyMouseButton(RandomUser &user)
{
    return user.oneIn(4) ? user.anyOf(std::array{Qt::RightButton, Qt::MiddleButton})
                         : Qt::LeftButton;
}

} // namespace

RandomUser::RandomUser(quint32 seed, Belongings belongings)
    : m_random(seed)
    , m_belongings(std::move(belongings))
{
    addHabit(34, [this] { pressAnyKey(); });
    addHabit(2, [this] { paste(); });
    addHabit(14, [this] { clickAnywhere(); });
    addHabit(10, [this] { clickAnyButton(); });
    addHabit(10, [this] { drag(); });
    addHabit(4, [this] { turnWheel(); });
    addHabit(16, [this] { openAnyMenu(); });
    addHabit(1, [this] { dropFile(); });
    addHabit(2, [this] { resizeWindow(); });
    addHabit(5, [this] { switchWindow(); });
    addHabit(1, [this] {
        qCDebug(stepLog) << "close";
        m_window->windowHandle()->close();
    });

    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, &RandomUser::takeTurn);
    qApp->installEventFilter(this);
}

void RandomUser::addHabit(int weight, const std::function<void()> &step)
{
    m_habits.insert(m_habits.end(), weight, step);
}

void RandomUser::run(std::function<bool()> isDone)
{
    m_isDone = std::move(isDone);
    m_isWindingDown = false;
    m_nextTurn.start();
    m_loop.exec();
    m_nextTurn.stop();
}

bool RandomUser::canUse(const QWidget &window)
{
    return window.isVisible() && !QApplication::activePopupWidget()
           && (window.windowType() == Qt::Window || window.windowType() == Qt::Dialog
               || window.windowType() == Qt::Sheet)
           && !qobject_cast<const QFileDialog *>(&window)
           && !window.windowHandle()->property(blockedProperty).toBool();
}

bool RandomUser::eventFilter(QObject *watched, QEvent *event)
{
    const bool blocks = event->type() == QEvent::WindowBlocked;
    if (watched->isWindowType() && (blocks || event->type() == QEvent::WindowUnblocked))
        watched->setProperty(blockedProperty, blocks);
    return false;
}

void RandomUser::takeTurn()
{
    // The next turn is asked for first, since this one may block in a dialog. It must not be taken
    // where Qt Test merely processes events.
    m_nextTurn.start();
    const int loopLevel = QThread::currentThread()->loopLevel();
    if (loopLevel <= m_busyLoopLevel)
        return;
    const QScopedValueRollback busy(m_busyLoopLevel, loopLevel);
    act();
}

void RandomUser::act()
{
    if (auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
        answer(*dialog);
    } else if (!m_planned.empty()) {
        const std::function<void()> send = std::move(m_planned.front());
        m_planned.pop_front();
        send();
    } else if (m_isWindingDown || m_isDone()) {
        windDown();
    } else if (QWidget *window = frontWindow()) {
        planStep(*window);
    } else {
        switchWindow();
    }
}

void RandomUser::windDown()
{
    m_isWindingDown = true;
    if (QWidget *popup = QApplication::activePopupWidget())
        popup->close();
    else if (QWidget *dialog = QApplication::activeModalWidget())
        dialog->close();
    else
        m_loop.quit();
}

void RandomUser::planStep(QWidget &window)
{
    ++m_steps;
    qCDebug(stepLog) << "step" << m_steps << window.metaObject()->className()
                     << window.windowTitle().left(60);
    m_window = &window;
    emit aboutToUse(window);

    auto *menu = qobject_cast<QMenu *>(&window);
    if (menu && !oneIn(8))
        chooseFrom(*menu);
    else if (window.windowType() == Qt::Popup)
        oneIn(2) ? pressAnyKey() : clickAnywhere();
    else
        anyOf(m_habits)();
}

void RandomUser::answer(QFileDialog &dialog)
{
    emit aboutToUse(dialog);
    if (m_isWindingDown || oneIn(4)) {
        qCDebug(stepLog) << "cancel the file dialog";
        dialog.reject();
        return;
    }
    const QString path = anyOf(m_belongings.files);
    qCDebug(stepLog) << "choose" << path;
    dialog.findChild<QLineEdit *>("fileNameEdit")->setText(path);
    static_cast<QDialog &>(dialog).accept();
}

void RandomUser::pressAnyKey()
{
    static const QStringList moving = QString("Up Down Left Right Space Tab").split(' ');
    static const QStringList rare =
        QString("Backspace Del Home End PgUp PgDown Shift+Tab Shift+Space Shift+Up Shift+Left "
                "Shift+Down Shift+Right Shift+Z Ctrl+Up Ctrl+Down Ctrl+Left Ctrl+Right Ctrl+Z "
                "Ctrl+Shift+Z Ctrl+Shift+E Ctrl+Shift+N Ctrl+Shift+S Ctrl+, Ctrl++ Ctrl+- Ctrl+0 "
                "F1 F5 F6 F8 F11 0 1 2 4 6 8 9")
            .split(' ');
    const auto letter = static_cast<Qt::Key>(Qt::Key_A + below(26));

    const int kind = below(10);
    if (kind < 4 && !lingers() && oneIn(4))
        planKey(oneIn(2) ? Qt::Key_Return : Qt::Key_Escape);
    else if (kind < 6)
        planKey(QKeySequence(anyOf(kind < 4 ? moving : rare))[0]);
    else if (kind < 9)
        planKey(letter);
    else
        planKey((oneIn(2) ? Qt::ControlModifier : Qt::AltModifier) | letter);
}

void RandomUser::paste()
{
    QApplication::clipboard()->setText(anyOf(m_belongings.texts));
    planKey(Qt::CTRL | Qt::Key_V);
}

void RandomUser::clickAnywhere()
{
    if (!oneIn(5)) {
        planClick(*m_window, anyPoint());
        return;
    }
    qCDebug(stepLog) << "double click";
    planMouse(*m_window, anyPoint(), [](QWindow *window, QPoint at) {
        QTest::mouseDClick(window, Qt::LeftButton, {}, at);
    });
}

void RandomUser::clickAnyButton()
{
    QList<QAbstractButton *> buttons = visibleChildren<QAbstractButton>(*m_window);
    if (lingers()) {
        buttons.removeIf([](const QAbstractButton *button) {
            return qobject_cast<QDialogButtonBox *>(button->parent()) != nullptr;
        });
    }
    if (buttons.isEmpty())
        return;
    const QAbstractButton *button = anyOf(buttons);
    qCDebug(stepLog) << "button" << button->text();
    planClick(*m_window, button->mapTo(m_window, QPoint(8, button->height() / 2)));
}

void RandomUser::drag()
{
    const Qt::MouseButton button = anyMouseButton(*this);
    const Qt::KeyboardModifiers modifiers = anyModifiers(*this);
    QPoint point = anyPoint();
    qCDebug(stepLog) << "drag" << point << button << modifiers;
    planMouse(*m_window, point, [=](QWindow *window, QPoint at) {
        QTest::mousePress(window, button, modifiers, at);
    });
    for (int moves = below(5); moves > 0; --moves) {
        point.rx() += below(241) - 120;
        point.ry() += below(241) - 120;
        planMouse(*m_window, point,
                  [](QWindow *window, QPoint at) { QTest::mouseMove(window, at); });
        if (oneIn(8))
            pressAnyKey();
    }
    planMouse(*m_window, point, [=](QWindow *window, QPoint at) {
        QTest::mouseRelease(window, button, modifiers, at);
    });
}

void RandomUser::turnWheel()
{
    const QPoint point = anyPoint();
    const QPoint angle(0, 40 * (below(25) - 12));
    QWheelEvent wheel(point, m_window->mapToGlobal(point), {}, angle, {},
                      oneIn(2) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
    qCDebug(stepLog) << "wheel" << point << angle << wheel.modifiers();
    QSpontaneKeyEvent::setSpontaneous(&wheel); // or it would not pass on to a parent
    qApp->notify(m_window->windowHandle(), &wheel);
}

void RandomUser::openAnyMenu()
{
    const QMenuBar *bar = visibleChildren<QMenuBar>(*m_window).value(0);
    if (!bar)
        clickAnyButton();
    else if (QAction *action = leastUsed(bar->actions()))
        planClick(*m_window, bar->mapTo(m_window, bar->actionGeometry(action).center()));
}

void RandomUser::chooseFrom(QMenu &menu)
{
    if (QAction *action = leastUsed(menu.actions()))
        planClick(menu, menu.actionGeometry(action).center());
    else
        planKey(Qt::Key_Escape);
}

void RandomUser::dropFile()
{
    const QString path = anyOf(m_belongings.files);
    qCDebug(stepLog) << "drop" << path;
    dropOn(*m_window->windowHandle(), {QUrl::fromLocalFile(path)}, anyPoint());
}

void RandomUser::resizeWindow()
{
    constexpr int leastSide = 2; // Qt Test cannot click on a window of one pixel
    const int width = std::max(leastSide, below(1200));
    const int height = std::max(leastSide, below(800));
    qCDebug(stepLog) << "resize" << width << height;
    m_window->resize(width, height);
}

void RandomUser::switchWindow()
{
    if (const QWidgetList windows = usableWindows(); !windows.isEmpty())
        anyOf(windows)->activateWindow();
}

/// Whether this step avoids the ways out of a dialog, which would else get only a few steps.
bool RandomUser::lingers()
{
    return qobject_cast<QDialog *>(m_window) && !qobject_cast<QMessageBox *>(m_window) && !oneIn(4);
}

/// Small controls get their share, and so do large ones.
QPoint RandomUser::anyPoint()
{
    const QWidgetList children = visibleChildren<QWidget>(*m_window);
    const QWidget *widget = children.isEmpty() || oneIn(2) ? m_window.data() : anyOf(children);
    const int x = below(widget->width());
    const int y = below(widget->height());
    return widget->mapTo(m_window, QPoint(x, y));
}

/// So that even a short run gets round all the menus.
QAction *RandomUser::leastUsed(const QList<QAction *> &actions)
{
    QList<QAction *> choices = actions;
    choices.removeIf(std::not_fn(canChoose));
    if (choices.isEmpty())
        return nullptr;
    std::ranges::shuffle(choices, m_random);
    QAction *action =
        std::ranges::min(choices, {}, [this](const QAction *choice) { return usesOf(*choice); });
    qCDebug(stepLog) << "menu" << action->text();
    ++m_menuUses[action->text()];
    return action;
}

/// A menu has been used as often as its least used entry.
int RandomUser::usesOf(const QAction &action) const
{
    int uses = m_menuUses.value(action.text());
    if (const QMenu *menu = QMenu::menuInAction(&action)) {
        for (const QAction *entry : menu->actions()) {
            if (canChoose(entry) && !QMenu::menuInAction(entry))
                uses = std::min(uses, m_menuUses.value(entry->text()));
        }
    }
    return uses;
}

void RandomUser::planKey(QKeyCombination key)
{
    qCDebug(stepLog) << "key" << QKeySequence(key).toString();
    const auto plan = [this](QTest::KeyAction action, QKeyCombination sent) {
        m_planned.emplace_back([action, sent] {
            if (const QWidget *window = frontWindow())
                QTest::keyEvent(action, window->windowHandle(), sent.key(),
                                sent.keyboardModifiers());
        });
    };
    plan(QTest::Press, key);
    plan(QTest::Release, key.key());
    if (key.keyboardModifiers().testFlag(Qt::ShiftModifier) && !oneIn(3))
        plan(QTest::Release, Qt::Key_Shift);
}

void RandomUser::planClick(QWidget &window, QPoint point)
{
    qCDebug(stepLog) << "click" << point;
    planMouse(window, point, [](QWindow *handle, QPoint at) { QTest::mouseMove(handle, at); });
    planMouse(window, point, [](QWindow *handle, QPoint at) {
        QTest::mousePress(handle, Qt::LeftButton, {}, at);
    });
    planMouse(window, point, [](QWindow *handle, QPoint at) {
        QTest::mouseRelease(handle, Qt::LeftButton, {}, at);
    });
}

/// If the window has gone by then, the event goes to the one in front.
template <typename Send>
void RandomUser::planMouse(QWidget &window, QPoint point, Send send)
{
    m_planned.emplace_back([meant = QPointer(&window), point, send] {
        if (const QWidget *target = meant && meant->isVisible() ? meant.data() : frontWindow()) {
            QWindow *handle = target->windowHandle();
            send(handle, QPoint(qBound(1, point.x(), std::max(1, handle->width() - 1)),
                                qBound(1, point.y(), std::max(1, handle->height() - 1))));
        }
    });
}

} // namespace qsnake
